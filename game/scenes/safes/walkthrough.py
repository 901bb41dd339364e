"""A safe's reasoning, a beat at a time, with the notes that a careful player would keep."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import prod

from game.play.hints import noted
from game.rules.draft import GAP, Draft
from game.rules.safe import Safe
from game.solver.reasoning.steps import Step
from game.text import formats, games, reasoning
from game.text.board import draft_words
from game.text.symbols import symbol
from game.text.translate import tr
from game.ui.backdrop import Backdrop
from game.ui.board.evidence import step_marks
from game.ui.board.notes_grid import NotesGrid
from game.ui.board.rows import NO_MARKS, Marks
from game.ui.board.safe_tray import answer_row, safe_tray
from game.ui.door.door import Door
from game.ui.door.lamps import Lamps
from game.ui.door.wall import DoorWall
from game.ui.frames import beside
from game.ui.layout import Box, Column, Flow, Node, Zoom
from game.ui.metal import Metal
from game.ui.scroll import Scroll
from game.ui.style import Style
from game.ui.text import Heading, Text, caption
from game.ui.widgets import Panel


@dataclass(frozen=True)
class Beat:
    """One page. The notes of an `imagined` one are those of a supposition."""

    title: str
    text: str
    notes: Draft
    marks: Marks = NO_MARKS
    imagined: bool = False
    prompt: str = ""

    @property
    def spoken(self) -> str:
        return formats.sentences([self.title, self.text, self.prompt])

    @property
    def slots(self) -> str:
        options = map(self.notes.candidates, range(self.notes.variant.length))
        return "".join(symbols if len(symbols) == 1 else GAP for symbols in options)


def step_beats(safe: Safe, notes: Draft, step: Step) -> Iterator[Beat]:
    """The last has the notes that stand after the step."""
    title, rows = reasoning.rule_name(step.rule), safe.rows
    *imagined, (_, conclusion) = reasoning.pages(rows, step)
    supposing = notes
    for lit, text in imagined:
        opening = lit is step
        supposing = noted(supposing, replace(step, after=step.chain[0].before) if opening else lit)
        marks = NO_MARKS if opening else step_marks(rows, lit)
        yield Beat(title, text, supposing, marks, imagined=True)
    yield Beat(title, conclusion, noted(notes, step), step_marks(rows, step))


def last_beat(safe: Safe, notes: Draft) -> Beat:
    code = formats.sequence([symbol(safe.variant, each) for each in safe.answer])
    return Beat(tr("Cracked!"), tr("The code is {code}.", code=code), notes)


def beat_details(safe: Safe, beat: Beat) -> Sequence[str]:
    return [
        beat.spoken,
        *games.rows_words(safe.variant, safe.rows)[::-1],
        draft_words(replace(beat.notes, slots=beat.slots)),
    ]


def _card(beat: Beat, place: str) -> Node:
    ink = "accent" if beat.imagined else "good"
    words = Column(
        Flow(Heading(beat.title, 18, ink).grown(), caption(place) if place else None),
        Text(beat.text, 16),
        Text(beat.prompt, 17, "accent") if beat.prompt else None,
        align=0.5,
    )
    return Panel(Scroll("beat", Zoom(words, 1.3)), (14, 10), ink)


def walkthrough(
    style: Style, safe: Safe, beat: Beat, place: str, controls: Node, metal: Metal, opens: float | None
) -> Node:
    """`place` says which page this is. The door, where there is room for one, `opens` at a time."""
    variant, notes = safe.variant, beat.notes
    marks = replace(beat.marks, crossed=notes.crossed)
    answer = answer_row(variant, beat.slots, "accent" if beat.imagined else None)
    rows = safe_tray(style, variant, safe.rows, answer, marks)
    grid = Panel(NotesGrid(notes), 4, "accent" if beat.imagined else None)
    card = _card(beat, place)
    if style.large_text:
        table, side = rows, Column(card.grown(), controls, gap=4)
    elif style.portrait:
        table = Column(rows.grown(1.5), grid.grown(), gap=6).grown(2.6)
        side = Column(card.grown(), controls, gap=6).grown()
    elif style.roomy:
        left = prod(len(notes.candidates(slot)) for slot in range(variant.length))
        lamps = Lamps(len(variant.alphabet) ** variant.length, left)
        door = DoorWall(Door(metal, variant, lamps=lamps, opens=opens, coins=1))
        table = Column(rows.grown(1.5), grid.grown()).grown(0.85)
        side = Column(door.grown(0.85), card.grown(), controls)
    else:
        table = Column(rows.grown(1.5), grid.grown(), gap=5).grown(0.9)
        side = Column(card.grown(), controls, gap=5)
    both = beside(style, table, side, 8)
    return Backdrop(Box(both, most=(1150, 1300 if style.portrait else 760)), metal)
