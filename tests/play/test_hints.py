from hypothesis import given

from game.play.hints import Hints, WhereToLook, marks, noted
from game.rules.draft import Draft
from game.rules.variant import CLASSIC, DIGITS
from game.solver.advice import Advice
from game.solver.reasoning.steps import Step
from game.solver.search import run
from tests.solver import naive


def is_true(mark, secret):
    there = mark.symbol in (secret if mark.slot is None else secret[mark.slot])
    return there is mark.holds


@naive.examples(25)
@given(naive.games([CLASSIC, DIGITS]))
def test_noting_every_hint_writes_only_the_truth_and_never_hears_a_thing_twice(game):
    variant, secret, rows = game
    hints, draft, told = Hints(variant, rows, advises=True), Draft.empty(variant), set()
    while not isinstance(hint := run(hints.next(draft)), Advice):
        assert isinstance(hint, WhereToLook | Step)
        if isinstance(hint, Step):
            news = {fact for fact in hint.learned if fact.count == 1}
            assert not news & (told | set(marks(draft)))
            told |= news
            draft = noted(draft, hint)
    assert all(is_true(mark, secret) for mark in marks(draft))


def test_without_advice_the_hints_go_on_to_the_code_and_then_stop():
    rows = naive.written("6111=0,2 5163=0,2 5522=0,1")
    hints, draft = Hints(CLASSIC, rows, advises=False), Draft.empty(CLASSIC)
    steps = [hint for hint in iter(lambda: run(hints.next(draft)), None) if isinstance(hint, Step)]
    assert steps[-1].after.code == "1246"
