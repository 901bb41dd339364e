from hashlib import sha256
from itertools import pairwise

import pytest

from game.play.safes.campaign import CAMPAIGN_FILES, campaign, campaign_chapters, chapters
from game.solver.reasoning.reasoner import prove_safe
from game.solver.search import run
from scripts.benchmarks.reasoner import MOST_PRESSES
from scripts.make_tricks import traits, turns_on_its_lock
from tests.solver.reasoning.sound_steps import assert_follows
from tests.solver.sound_safes import assert_obeys_its_locks

SECOND = [chapters()[chapter] for chapter in campaign_chapters(2)]


@pytest.mark.parametrize("chapter", SECOND, ids=lambda chapter: chapter.name)
def test_every_safe_turns_on_its_lock_has_a_short_proof_and_is_unlike_the_last(chapter):
    feels = []
    for safe in (chapter.lesson, *chapter.safes):
        assert len(safe.locks) == 2 if chapter.name == "mixed" else safe.locks == (chapter.name,)
        assert_obeys_its_locks(safe)
        assert turns_on_its_lock(safe)
        proof = run(prove_safe(safe))
        assert len(proof) <= MOST_PRESSES
        assert safe.last_try or proof[-1].after.code == safe.answer
        if safe.variant.size < 10_000:
            assert_follows(safe.evidence, proof)
        feels.append((safe.variant, traits(safe, proof)))
    assert all(one != other for one, other in pairwise(feels[1:]))


def test_its_doors_follow_the_first_campaigns():
    assert list(campaign(2)) == list(range(121, 193))


def test_early_last_tries_list_their_codes_and_later_ones_do_not():
    (chapter,) = (chapter for chapter in SECOND if chapter.name == "last-try")
    assert [safe.lists_codes for safe in chapter.safes] == [True] * 6 + [False] * 6


def test_it_never_changes():
    """Players' stars are stored by the number on a door."""
    assert sha256(CAMPAIGN_FILES[2].read_bytes()).hexdigest()[:16] == "48e2f801848fb811"
