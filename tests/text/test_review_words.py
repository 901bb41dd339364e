from game.rules.feedback import Clue, Row
from game.rules.variant import CLASSIC
from game.solver.grading import grade
from game.solver.search import run
from game.text.review import codes_left
from game.text.translation import tr


def captions(opener):
    graded = run(grade(CLASSIC, (Row(opener, Clue(0, 0)),)))
    return [codes_left(CLASSIC, graded, split.groups) for split in (graded, graded.rival)]


def test_guesses_are_compared_by_their_worst_case():
    assert captions("1111") == [tr("Leaves {codes} at most", codes=n) for n in (625, 276)]


def test_a_better_opener_with_a_worse_worst_case_is_compared_by_its_average():
    assert captions("1122") == [tr("Leaves about {codes}", codes=n) for n in (205, 185)]
