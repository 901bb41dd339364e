"""A safe's reasoning, a beat at a time, with the notes that a careful player would keep."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from operator import itemgetter

from game.play import marks as marking
from game.rules.draft import GAP, Draft
from game.rules.safe import Safe
from game.solver.reasoning.steps import Step
from game.text import formats, games, reasoning
from game.text.notes import notes_words
from game.text.symbols import symbol
from game.text.translation import tr
from game.ui.board.evidence import step_marks
from game.ui.board.marks import NO_MARKS, Marks
from game.ui.board.notes_sheet import NotesSheet
from game.ui.board.pads import Pads
from game.ui.board.safe_tray import AnswerRow, safe_key, safe_tray
from game.ui.core import Column, Flow, Node, Scroll, Zoom
from game.ui.paint import Ink, Metal, Style
from game.ui.vault import Door, DoorWall, sideboard
from game.ui.widgets import Heading, Panel, Text, caption, label


@dataclass(frozen=True)
class Beat:
    """One page. The notes of an `imagined` one are those of a supposition."""

    title: str
    text: str
    notes: Draft
    marks: Marks = NO_MARKS
    imagined: bool = False
    prompt: str = ""
    lit: tuple[str, ...] = ()
    """The rows that are lit, for a listener."""

    @property
    def spoken(self) -> str:
        return formats.sentences([self.title, *self.lit, self.text, self.prompt])

    def options(self, slot: int) -> str:
        return self.notes.notes.options(slot, self.notes.variant.alphabet)

    @property
    def slots(self) -> str:
        options = map(self.options, range(self.notes.variant.length))
        return "".join(symbols if len(symbols) == 1 else GAP for symbols in options)


def noted(draft: Draft, step: Step) -> Draft:
    return draft.marked(marking.noted(draft.notes, step))


def step_beats(safe: Safe, notes: Draft, step: Step) -> Iterator[Beat]:
    """The last has the notes that stand after the step."""
    title, rows = reasoning.rule_name(step.rule), safe.rows
    *imagined, (_, conclusion) = (
        (lit, " ".join(text for _, text in pages))
        for lit, pages in groupby(reasoning.pages(rows, step), itemgetter(0))
    )

    def spoken(marks: Marks) -> tuple[str, ...]:
        return tuple(games.row_words(safe.variant, row, rows[row]) for row in sorted(marks.rows))

    supposing = notes
    for lit, text in imagined:
        opening = lit is step
        supposing = noted(supposing, replace(step, after=step.cases[0].start) if opening else lit)
        marks = NO_MARKS if opening else step_marks(rows, lit)
        yield Beat(title, text, supposing, marks, imagined=True, lit=spoken(marks))
    marks = step_marks(rows, step)
    yield Beat(title, conclusion, noted(notes, step), marks, lit=() if imagined else spoken(marks))


def last_beat(safe: Safe, notes: Draft) -> Beat:
    code = formats.sequence([symbol(safe.variant, each) for each in safe.answer])
    return Beat(tr("Cracked!"), tr("The code is {code}.", code=code), notes)


def beat_details(safe: Safe, beat: Beat) -> Sequence[str]:
    return [
        beat.spoken,
        *games.rows_words(safe.variant, safe.rows)[::-1],
        notes_words(safe.variant, beat.notes.notes),
    ]


def _card(beat: Beat, place: str) -> Node:
    ink: Ink = "accent" if beat.imagined else "good"
    words = Column(
        Flow(Heading(beat.title, 18, ink).grown(), caption(place) if place else None),
        Text(beat.text, 16),
        Text(beat.prompt, 17, "accent") if beat.prompt else None,
        align=0.5,
    )
    return Panel(Scroll("beat", Zoom(words, 1.3)), (14, 10), ink)


def walkthrough(
    style: Style,
    safe: Safe,
    beat: Beat,
    place: str,
    controls: Node,
    metal: Metal,
    opens: float | None,
) -> Node:
    """`place` says which page this is. On the last the door `opens`, in place of the notes."""
    variant, notes = safe.variant, beat.notes
    marks = replace(beat.marks, crossed=notes.notes.crossed)
    answer = AnswerRow(variant, beat.slots, "accent" if beat.imagined else "good")
    rows = safe_tray(style, variant, safe.rows, answer, marks)
    if style.large_text:
        picture: Node | None = None
    elif opens is None:
        name = tr("Notes, if that were so") if beat.imagined else tr("Notes, slot by slot")
        grid = Column(label(name, 0.5), NotesSheet(Pads(variant, notes.notes), beat.slots), gap=0)
        picture = Panel(grid, 4, "accent" if beat.imagined else None).grown()
    else:
        picture = DoorWall(Door(metal, variant, code=safe.answer, opens=opens, coins=1)).grown(2)
    side = Column(picture, _card(beat, place).grown(1.1), controls, gap=5)
    return sideboard(style, metal, Column(rows, safe_key(style, variant), gap=5), side)
