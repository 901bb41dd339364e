import random

import pytest

from game.rules.safe import GRADES
from game.rules.variant import CLASSIC, DIGITS, HARD
from game.solver.safes import make_safe
from game.solver.search import run
from tests.solver.naive import small
from tests.solver.sound_safes import assert_sound


@pytest.mark.parametrize("grade", GRADES)
def test_a_fresh_safe_has_one_answer_no_spare_row_and_its_grade(grade):
    rng = random.Random(grade)
    for variant in (CLASSIC, CLASSIC, CLASSIC, DIGITS, DIGITS, HARD):
        safe = run(make_safe(variant, grade, rng))
        assert safe.grade == grade
        assert_sound(safe)


def test_a_variant_too_small_for_the_grade_gives_an_easier_safe_and_says_so():
    safe = run(make_safe(small(3, 2), 5, random.Random(1)))
    assert safe.grade < 5
    assert_sound(safe)
