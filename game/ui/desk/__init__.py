"""The desk at which Circle Diamond Square is played: paper, ink, stamps and an envelope."""

from game.ui.desk.arrangement import desk, small_table
from game.ui.desk.counts import count_id, count_questions
from game.ui.desk.envelope import HIDDEN, Envelope, Window
from game.ui.desk.keys import ByDevice, keypad
from game.ui.desk.knob import Knob
from game.ui.desk.materials import wood
from game.ui.desk.paper import Note, Paper, figures, legend, notice, pen, rosette, score_cards
from game.ui.desk.rows import STAMP_GAP, OpenRow, Slip
from game.ui.desk.sheet import ROW_BY_ROW, Writing
from game.ui.desk.stamps import labelled_stamps

__all__ = [
    "HIDDEN",
    "ROW_BY_ROW",
    "STAMP_GAP",
    "ByDevice",
    "Envelope",
    "Knob",
    "Note",
    "OpenRow",
    "Paper",
    "Slip",
    "Window",
    "Writing",
    "count_id",
    "count_questions",
    "desk",
    "figures",
    "keypad",
    "labelled_stamps",
    "legend",
    "notice",
    "pen",
    "rosette",
    "score_cards",
    "small_table",
    "wood",
]
