from hashlib import sha256
from statistics import fmean

import pytest

from game.play.safes.campaign import CAMPAIGN_FILES, campaign, campaign_chapters, chapters
from game.play.safes.lessons import Pick, lesson
from game.rules.draft import GAP
from game.solver.reasoning.reasoner import deduce, prove_safe
from game.solver.reasoning.rules import LEVEL
from game.solver.search import run
from scripts.benchmarks.reasoner import MOST_PRESSES, MOST_WORDS, words
from scripts.make_campaign import PLANS, difficulty, opens_with
from tests.solver.naive import fitting
from tests.solver.reasoning.sound_steps import assert_follows
from tests.solver.sound_safes import assert_sound

FIRST = [chapters()[chapter] for chapter in campaign_chapters(1)]
EACH_CHAPTER = pytest.mark.parametrize("chapter", FIRST, ids=lambda chapter: chapter.name)


@EACH_CHAPTER
def test_every_safe_has_one_answer_no_spare_row_and_its_grade(chapter):
    for safe in (chapter.lesson, *chapter.safes):
        assert_sound(safe)


def test_a_chapter_needs_its_rule_and_none_that_is_taught_later():
    met = set()
    for plan, chapter in zip(PLANS, FIRST, strict=True):
        met |= {*chapter.rules, *plan.also}
        for safe in (chapter.lesson, *chapter.safes):
            assert not opens_with(safe, met - set(chapter.rules))
            assert {step.rule for step in run(deduce(safe.evidence))} <= met


def test_it_climbs_from_three_slots_to_the_hardest_grade():
    means = [fmean(map(difficulty, chapter.safes)) for chapter in FIRST]
    assert means == sorted(means)
    first, *_, last = safes = list(campaign().values())
    assert len(set(safes)) == 120
    assert (first.variant.length, first.grade, last.grade) == (3, 1, 5)
    assert {safe.variant.name for safe in safes[-4:]} == {"hard", "digits"}


@EACH_CHAPTER
def test_a_lesson_shows_its_rule_and_takes_only_true_answers(chapter):
    safe = chapter.lesson
    steps, (code,) = [step for step, _ in lesson(safe)[0]], fitting(safe.variant, safe.rows)
    assert max(LEVEL[step.rule] for step in steps) == LEVEL[chapter.rules[0]]
    assert sum(bool(step.cases) for step in steps) == max(0, safe.grade - 2)
    for asked in filter(None, (asked for _, asked in lesson(safe)[0])):
        if asked.pick is Pick.CASE:
            (slots,) = asked.answers
            assert all(peg in (GAP, true) for peg, true in zip(slots, code, strict=True))
            continue
        there = code if asked.slot is None else code[asked.slot]
        assert asked.answers and all((symbol in there) == asked.holds for symbol in asked.answers)


def test_every_proof_is_short_and_sound_and_needs_no_later_chapters_rule():
    total = 0
    for index, chapter in enumerate(FIRST):
        for place, safe in enumerate(chapter.safes):
            proof = run(prove_safe(safe))
            assert proof[-1].after.code == safe.answer and len(proof) <= MOST_PRESSES
            assert max(LEVEL[step.rule] for step in proof) <= index
            if place % 5 == 0 and safe.variant.size < 10_000:
                assert_follows(safe.evidence, proof)
            total += words(proof)
    assert total <= MOST_WORDS


def test_the_campaign_never_changes():
    """Players' stars are stored by the number on a door."""
    text = CAMPAIGN_FILES[1].read_text(encoding="utf-8")
    assert sha256(text.encode()).hexdigest()[:16] == "06c38b14dc3ac948"
