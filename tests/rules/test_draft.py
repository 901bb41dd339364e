import pytest

from game.rules.draft import Draft
from game.rules.refusal import Reason
from game.rules.variant import CLASSIC, DIGITS
from tests.rules.samples import refused

EMPTY = Draft.empty(CLASSIC)
FULL = Draft(CLASSIC, "1234")


def test_emptying_a_slot_leaves_the_others_and_it_is_filled_next():
    draft = FULL.without(1).without(3)
    assert draft.slots == "1.3."
    assert (draft.next_slot(), draft.last_slot()) == (1, 2)
    assert draft.put(1, "6").slots == "163."


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (FULL.next_slot, Reason.ROW_FULL),
        (EMPTY.last_slot, Reason.ROW_EMPTY),
        (EMPTY.cleared, Reason.ROW_EMPTY),
        (FULL.without(2).code, Reason.ROW_HAS_GAP),
        (lambda: EMPTY.put(0, "7"), Reason.UNKNOWN_SYMBOL),
        (lambda: EMPTY.cycle_note("8"), Reason.UNKNOWN_SYMBOL),
        (lambda: Draft(DIGITS, "0...").put(2, "0"), Reason.REPEATED_DIGIT),
    ],
)
def test_a_refusal_says_why(move, reason):
    with refused(reason):
        move()


def sure_of(draft, slot, symbol):
    return draft.cycle_cell(slot, symbol).cycle_cell(slot, symbol)


def test_the_next_row_keeps_the_notes_and_starts_with_the_sure_symbols():
    draft = sure_of(sure_of(FULL, 0, "6"), 2, "6").cycle_note("5").next_row()
    assert (draft.slots, draft.crossed) == ("6.6.", "5")
    assert FULL.next_row() == EMPTY


def test_without_repeats_a_symbol_is_sure_of_one_slot_only():
    draft = sure_of(sure_of(Draft.empty(DIGITS), 0, "7"), 2, "7")
    assert draft.next_row().slots == "..7."


def test_a_note_goes_from_crossed_to_ringed_to_nothing():
    crossed = EMPTY.cycle_note("3")
    ringed = crossed.cycle_note("3")
    assert (crossed.crossed, crossed.ringed) == ("3", "")
    assert (ringed.crossed, ringed.ringed) == ("", "3")
    assert ringed.cycle_note("3") == EMPTY


def test_a_tapped_empty_slot_is_filled_next_and_then_the_leftmost():
    draft = EMPTY.tapped(2)
    draft = draft.put(draft.next_slot(), "5")
    assert (draft.slots, draft.next_slot()) == ("..5.", 0)
    assert draft.tapped(2) == EMPTY


def test_a_cell_is_barred_then_sure_then_unmarked():
    barred = EMPTY.cycle_note("6").cycle_cell(1, "2")
    sure = barred.cycle_cell(1, "2")
    assert [draft.candidates(1) for draft in (barred, sure)] == ["1345", "2"]
    assert sure.candidates(0) == sure.cycle_cell(1, "2").candidates(1) == "12345"
    assert sure.cycle_cell(1, "3").cycle_cell(1, "3").sure == {(1, "3")}
