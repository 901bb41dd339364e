from dataclasses import replace

import pytest

from game.rules.draft import Draft
from game.rules.notes import ABSENT, Notes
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


def test_the_next_row_keeps_the_notes_and_starts_with_the_sure_symbols():
    notes = Notes().tick((0, "6")).tick((2, "6")).counted("5", ABSENT)
    assert FULL.marked(notes).next_row() == Draft(CLASSIC, "6.6.", notes)
    assert FULL.next_row() == EMPTY


def test_ticks_that_cannot_both_be_right_start_no_illegal_row():
    notes = Notes().tick((0, "7")).tick((2, "7")).tick((3, "1")).tick((3, "2"))
    assert Draft.empty(DIGITS).marked(notes).next_row().slots == "7..."


def test_a_note_goes_from_crossed_to_ringed_to_nothing():
    crossed = EMPTY.cycle_note("3")
    ringed = crossed.cycle_note("3")
    assert (crossed.notes.crossed, crossed.notes.ringed) == ("3", "")
    assert (ringed.notes.crossed, ringed.notes.ringed) == ("", "3")
    assert ringed.cycle_note("3") == EMPTY


def test_a_tapped_empty_slot_is_filled_next_and_then_the_leftmost():
    draft = EMPTY.tapped(2)
    draft = draft.put(draft.next_slot(), "5")
    assert (draft.slots, draft.next_slot()) == ("..5.", 0)
    assert draft.tapped(2) == EMPTY


def test_marks_in_a_what_if_leave_the_notes_alone():
    draft = replace(EMPTY, what_if=Notes()).cycle_note("3")
    assert (draft.notes, draft.top_notes.crossed) == (Notes(), "3")


def test_no_mark_changes_another():
    notes = Notes().tick((0, "1")).counted("6", ABSENT)
    assert notes.bar((0, "2")).tick((0, "2")).tick((0, "2")) == notes
    assert [notes.bar((1, "2")).options(slot, "123456") for slot in range(3)] == [
        "1",
        "1345",
        "12345",
    ]
