import random
from dataclasses import replace

import pytest
from hypothesis import given

from game.play.hints import Hints, SafeHints, TidyUp, Unlock, WrongMark
from game.play.marks import marks, noted
from game.play.safes.campaign import campaign
from game.rules.draft import Draft
from game.rules.evidence import Evidence
from game.rules.locks import last_try
from game.rules.safe import SAFE_LOCKS
from game.rules.variant import CLASSIC, DIGITS
from game.solver.advice import Advice
from game.solver.reasoning.rules import Rule
from game.solver.search import run
from game.solver.trick_safes import make_trick_safe
from tests.solver import naive
from tests.solver.reasoning.sound_steps import true_of


def with_steps(draft, hint):
    for step in hint.steps:
        draft = replace(draft, notes=noted(draft.notes, step))
    return draft


def taken(hints, draft):
    hints.take(hint := run(hints.next(draft)))
    return hint


@naive.examples(15)
@given(naive.games([CLASSIC, DIGITS]))
def test_noting_every_hint_writes_only_the_truth_and_never_hears_a_thing_twice(game):
    variant, secret, rows = game
    hints, draft, told = Hints(Evidence(variant, rows)), Draft.empty(variant), set()
    while not isinstance(hint := run(hints.next(draft)), Advice):
        hints.take(hint, draft)
        news = {fact for step in hint.steps for fact in step.learned}
        assert news and not news & (told | set(marks(draft.notes)))
        told |= news
        draft = with_steps(draft, hint)
    assert all(true_of(mark, secret) for mark in marks(draft.notes))


def test_notes_that_are_wrong_only_together_are_pointed_out():
    hints, draft = Hints(Evidence(CLASSIC, naive.written("1122=1,0"))), Draft.empty(CLASSIC)
    hunch = draft.notes.counted("1", (0, 0))
    assert not isinstance(run(hints.next(replace(draft, notes=hunch))), WrongMark)
    hint = run(hints.next(replace(draft, notes=hunch.counted("2", (0, 0)))))
    assert (hint.mark.symbol, hint.alone) == ("2", False)


def test_the_obvious_comes_free_and_then_the_step_that_unlocks_the_rest():
    safe = campaign()[72]
    hints, draft = SafeHints(safe), Draft.empty(safe.variant)
    tidy, unlock = taken(hints, draft), taken(hints, draft)
    assert isinstance(tidy, TidyUp)
    assert [step.rule.value for step in tidy.steps] == ["no-pins"] * 2 + ["no-solids"] * 2
    assert unlock.key.rule is Rule.MISSING_FORCED and len(unlock.steps) <= 4


def test_the_tidy_up_leaves_out_what_is_noted_and_tells_nothing_of_the_answer_row():
    safe = campaign()[72]
    empty = Draft.empty(safe.variant)
    tidy = run(SafeHints(safe).next(empty))
    assert run(SafeHints(safe).next(empty.copy_of(safe.answer))) == tidy
    begun = with_steps(empty, TidyUp(tidy.steps[:3]))
    assert run(SafeHints(safe).next(begun)) == TidyUp(tidy.steps[3:])


def test_the_right_pegs_of_the_answer_row_are_taken_as_known():
    safe = campaign()[90]
    hints, draft = SafeHints(safe), Draft.empty(safe.variant)
    taken(hints, draft)
    assert run(hints.next(draft)).key.rule is Rule.CASES
    wrong = next(symbol for symbol in safe.variant.alphabet if symbol != safe.answer[3])
    hint = run(hints.next(draft.copy_of(safe.answer[:3] + wrong)))
    assert hint.steps[0].before.slots == safe.answer[:3] + "."
    assert not any(step.cases for step in hint.steps)


def test_asking_for_a_hint_does_not_check_an_answer_for_nothing():
    safe = campaign()[90]
    hints, draft = SafeHints(safe), Draft.empty(safe.variant)
    taken(hints, draft)
    assert isinstance(run(hints.next(draft.copy_of(safe.answer))), Unlock)


def test_a_wrong_note_is_pointed_out_before_any_step():
    safe = campaign()[90]
    hints, draft = SafeHints(safe), Draft.empty(safe.variant)
    taken(hints, draft)
    slipped = replace(draft, notes=draft.notes.bar((0, safe.answer[0])))
    assert isinstance(run(hints.next(slipped)), WrongMark)


@pytest.mark.parametrize("locks", [[lock] for lock in SAFE_LOCKS[:-1]], ids=str)
def test_hints_go_on_to_the_code_and_then_stop_without_any_notes(locks):
    safe = run(make_trick_safe(CLASSIC, locks, 3, random.Random(1)))
    hints, draft = SafeHints(safe), Draft.empty(CLASSIC)
    given = list(iter(lambda: taken(hints, draft), None))
    names = [hint.name for hint in given if isinstance(hint, Unlock)]
    assert given[-1].key.after.code == safe.answer and len(set(names)) == len(names)


def test_a_last_trys_hints_list_the_codes_then_give_a_try_then_read_its_clue():
    safe = run(make_trick_safe(CLASSIC, ["last-try"], 3, random.Random(1)))
    hints, draft = SafeHints(safe), Draft.empty(CLASSIC)
    keys = [hint.key for _ in range(3) if isinstance(hint := taken(hints, draft), Unlock)]
    assert [key.rule for key in keys[:2]] == [Rule.CODES_LEFT, Rule.TELL_APART]
    named = run(hints.next(draft, last_try.answered(safe.evidence, keys[1].guess))).key
    assert [named.after.code] == last_try.left_after(safe.evidence, keys[1].guess)
