from game.play.safes.campaign import safe_at
from game.play.safes.lessons import proof
from game.rules.notes import Notes
from game.scenes.parts.beats import case_beats, proof_beats
from game.solver.search import run


def test_an_opened_case_shows_what_it_drops_and_what_then_has_no_slot():
    """Two of row 4, which is 6214, are in place. With 6 and 1, the 4 can go nowhere."""
    beat = proof_beats(run(proof(safe_at(110)))[0], Notes())[-1]
    first, last = case_beats(beat, beat.step, beat.cases[0])
    assert (first.marks.pegs, first.marks.spent) == ({(3, 0), (3, 2)}, {(3, 1), (3, 3)})
    assert last.marks.read == {(slot, "4") for slot in (None, 0, 1, 2, 3)}
