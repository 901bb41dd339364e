import random

from game.play.safes.campaign import campaign
from game.rules.disguise import disguised
from game.rules.safe import read_safe, safe_fields


def test_every_door_in_disguise_has_a_new_answer_and_the_same_reasoning():
    rng = random.Random(0)
    for door, safe in (campaign(1) | campaign(2)).items():
        if door % 3 and not safe.plaque:
            continue
        again = disguised(safe, [safe.answer], rng)
        assert again.answer != safe.answer
        assert read_safe(safe_fields(again)) == again
        assert sorted(row.clue for row in again.rows) == sorted(row.clue for row in safe.rows)
        wrong = [index for index, row in enumerate(again.rows) if not row.fits(again.answer)]
        assert wrong == ([] if again.liar is None else [again.liar])
        assert not again.plaque or again.plaque.holds(again.answer)
        assert again.evidence.fitting().bit_count() == safe.evidence.fitting().bit_count()
