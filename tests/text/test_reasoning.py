import random
import re
from dataclasses import replace
from functools import cache

from game.play.safes.campaign import safe_at
from game.rules.evidence import Evidence
from game.rules.safe import SAFE_LOCKS
from game.rules.variant import CLASSIC, DIGITS, HARD
from game.solver.reasoning.reasoner import deduce, prove, prove_safe
from game.solver.reasoning.rules import Rule
from game.solver.search import run
from game.solver.trick_safes import make_trick_safe
from game.text.reasoning import caption, case_caption, opening, rule_name, spoken, where_to_look
from game.text.symbols import picture, plain
from tests.solver.naive import against, small, written
from tests.solver.reasoning.sound_steps import every_step
from tests.solver.reasoning.test_reasoning import locked_positions, positions


@cache
def all_kinds_of_step():
    rng, steps = random.Random(1), []
    for variant in (HARD, DIGITS, small(6, 4), replace(DIGITS, length=6, shapes=False)) * 8:
        rows = against(variant.draw(rng), [variant.draw(rng) for _ in range(6)])
        steps += run(deduce(Evidence(variant, rows)))
    for evidence in (*positions(), *locked_positions()):
        steps += run(deduce(evidence))
    for lock in SAFE_LOCKS * 3:
        steps += run(prove_safe(run(make_trick_safe(CLASSIC, [lock], 3, rng))))
    return list(every_step(steps))


def test_a_caption_says_why_and_speech_adds_what_the_picture_shows():
    step = run(deduce(Evidence(CLASSIC, written("1534=2,0 1133=0,0"))))[1]
    assert where_to_look(step) == "Look at row 1."
    assert caption(step) == (
        f"Only {picture('5')}\xa0{picture('4')} can still earn this row’s 2 solid pins, "
        "so they are in place."
    )
    assert plain(spoken(step)) == (
        "Row 1: circle, star, triangle, diamond. 2 solid pins, 0 hollow pins. "
        "Look at star in slot 2 and diamond in slot 4. "
        "Only star and diamond can still earn this row’s 2 solid pins, so they are in place. "
        "So the code has star in slot 2 and diamond in slot 4."
    )


def test_every_caption_is_whole_and_at_most_twenty_words():
    assert {step.rule for step in all_kinds_of_step()} == set(Rule)
    for step in all_kinds_of_step():
        assert rule_name(step.rule)
        openings = (opening(step, case) for case in step.cases if step.ask and step.evidence)
        for text in map(plain, (caption(step), *openings, *map(case_caption, step.cases))):
            assert len(text.split()) <= 20, text
        # An empty list would leave a space before a stop or another space.
        assert not re.search(r"^ | [ .,:]|[{}]", plain(spoken(step))), spoken(step)


def test_no_caption_begins_with_a_small_letter():
    assert not [text for text in map(caption, all_kinds_of_step()) if text[0].islower()]


def test_a_comparison_names_what_it_rules_out():
    steps = run(deduce(Evidence(CLASSIC, written("4326=1,1 6532=1,2"))))
    step = next(step for step in steps if step.rule is Rule.PINS_COMPARED)
    assert plain(caption(step)) == (
        "Row 2 gets 1 pin more. That needs star in the code, and diamond out."
    )


def _steps_at(door, rule):
    return [step for step in every_step(run(prove_safe(safe_at(door)))) if step.rule is rule]


def test_a_further_copy_is_explained_by_what_else_could_fill_the_code():
    (step,) = _steps_at(72, Rule.MISSING_FORCED)
    assert plain(caption(step)) == (
        "2 of these, plus heart and an extra triangle, cannot fill the code. "
        "It needs hexagon and hexagon."
    )


def test_a_list_of_codes_follows_the_counts_that_narrow_it():
    (step,) = _steps_at(176, Rule.CODES_LEFT)
    assert step.before.bounds("5")[0] == 2
    assert caption(step) == "Fill the slots every way your notes allow. That makes 5 codes."
    (step,) = _steps_at(177, Rule.CODES_LEFT)
    assert caption(step).startswith("Test the 10 codes") and len(step.cases) == 3


def test_what_is_only_supposed_always_says_would():
    for step in all_kinds_of_step():
        if step.imagined:
            assert "would" in caption(step)
            assert not re.search("So the code has|That rules out", spoken(step))


def test_a_supposition_is_never_stated_of_the_code():
    """The code is 6552, and the way to it supposes a star in slot 4."""
    evidence = Evidence(CLASSIC, written("2535=1,2 1421=0,1 5511=1,1 3456=1,1"))
    said = plain(" ".join(map(spoken, (*run(deduce(evidence)), *run(prove(evidence))))))
    stated = " ".join(re.findall(r"[Tt]he code has [^.]*", said))
    assert "star in slot 2" in stated and "star in slot 4" not in stated


def test_where_clues_are_shapes_no_caption_speaks_of_pins():
    for step in all_kinds_of_step():
        if step.before.variant == DIGITS:
            assert not re.search("pin|peg", caption(step)), caption(step)


def test_a_limit_on_copies_is_said_as_a_limit():
    said = [plain(spoken(step)) for step in all_kinds_of_step()]
    assert any("once at most" in text for text in said)
    assert not [text for text in said if re.search(r"rules? out [^.]*at least", text)]
    assert not [text for text in said if re.search(r"at most\. (So the code|That rules)", text)]


def test_a_symbol_that_would_come_too_often_is_counted():
    captions = [plain(caption(step)) for step in all_kinds_of_step()]
    counts = [re.search(r"(\d) times?, but you know", text) for text in captions]
    assert {int(found[1]) for found in counts if found} <= {2, 3, 4, 5}
    assert any(counts)
