"""Reasoning drawn on the board, a beat at a time. Hints, lessons and reviews all use it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from game.rules.feedback import Row
from game.rules.plaque import Plaque
from game.rules.variant import Variant
from game.scenes.framework import Scene
from game.scenes.parts.beats import Beat, case_beats
from game.solver import Case, Rule
from game.system.audio import Sound
from game.text import formats, games, reasoning
from game.text.locks import plaque_text
from game.text.mood import Mood
from game.text.notes import notes_words
from game.text.translation import tr
from game.ui.board.case_line import CaseLine
from game.ui.board.counter import key_line
from game.ui.board.marks import Marks
from game.ui.board.notes_lane import NotesLane
from game.ui.board.pads import Pads
from game.ui.board.rows import guess_rows
from game.ui.board.safe_tray import AnswerRow, safe_key
from game.ui.board.step_card import step_card
from game.ui.board.tray import tray
from game.ui.core import Column, Node, first_that_fits
from game.ui.paint import NEVER, Ink, Style
from game.ui.vault import Door, DoorWall, sideboard
from game.ui.vault.machine import words_go_aside


@dataclass
class _Level:
    """The beats of a proof, or of a case that was opened from the control `home`."""

    beats: Sequence[Beat]
    index: int = 0
    home: str = ""


class Showing:
    """`focus` names the screen's button that goes on. `on_turn` is called after each turn."""

    def __init__(
        self,
        scene: Scene[Any],
        variant: Variant,
        beats: Sequence[Beat],
        focus: str = "next",
        on_turn: Callable[[], None] = lambda: None,
    ) -> None:
        self._scene, self._variant, self._focus, self._on_turn = scene, variant, focus, on_turn
        self._levels = [_Level(beats)]
        self.turned = scene.now

    @property
    def beat(self) -> Beat:
        level = self._levels[-1]
        return level.beats[level.index]

    @property
    def index(self) -> int:
        """Of the proof's own beat, whatever case is open."""
        return self._levels[0].index

    @property
    def in_case(self) -> bool:
        return len(self._levels) > 1

    @property
    def crowded(self) -> bool:
        """Whether its card needs all the room beside the tray."""
        return len(self.beat.cases) > 1

    @property
    def ended(self) -> bool:
        return not self.in_case and self.index == len(self._levels[0].beats) - 1

    @property
    def spoken(self) -> str:
        beat = self.beat
        return formats.sentences([beat.title, beat.spoken or beat.text, beat.prompt])

    def details(self, rows: Sequence[Row], plaques: Sequence[Plaque] = ()) -> list[str]:
        notes = notes_words(self._variant, self.beat.notes)
        heading = (
            tr("What if? These marks are only an idea.") if self.beat.supposed else tr("Notes")
        )
        return [
            self.spoken,
            *(plaque_text(self._variant, plaque) for plaque in plaques),
            *games.rows_words(self._variant, rows),
            formats.sentences([heading, notes]),
        ]

    def play(self) -> None:
        """Start the beat's picture, with its sound and speech."""
        scene, beat = self._scene, self.beat
        self.turned = scene.now
        scene.interaction.offsets.pop("scroll-beat", None)
        scene.output.hush()
        scene.output.play(Sound.REFUSE if beat.marks.ink == "bad" else Sound.HINT)
        marks = self.marks
        for case in range(len(beat.cases)):
            scene.output.play(Sound.TUMBLER, marks.verdict(case) - scene.now)
        if beat.before not in (None, beat.notes):
            scene.output.play(Sound.STAMP_SQUARE, marks.lands - scene.now)
        scene.output.say(self.spoken)
        self._on_turn()

    def next(self) -> None:
        self._turn(1)

    def previous(self) -> bool:
        """It says whether there was a beat to go back to."""
        if possible := self.in_case or self.index > 0:
            self._turn(-1)
        return possible

    def _turn(self, by: int) -> None:
        """Past either end of a case is the beat that it came from."""
        level = self._levels[-1]
        if self.in_case and not 0 <= level.index + by < len(level.beats):
            self.close_case()
            return
        level.index = min(level.index + by, len(level.beats) - 1)
        self.play()

    def close_case(self) -> bool:
        """It says whether one was open. The cases are then shown as they ended."""
        if was_open := self.in_case:
            self._scene.interaction.focus = self._levels.pop().home
            self.turned = NEVER
            self._scene.output.say(formats.sentences([self.beat.title, self.beat.text]))
        return was_open

    def _open(self, name: str, case: Case) -> None:
        if step := self.beat.step:
            self._levels.append(_Level(list(case_beats(self.beat, step, case)), home=name))
            self._scene.interaction.focus = self._focus
            self.play()

    @property
    def marks(self) -> Marks:
        """What was crossed out before this beat is struck through in the rows."""
        beat = self.beat
        known = next(notes for notes in (beat.facts, beat.before, beat.notes) if notes is not None)
        suspect = (known if beat.supposed else beat.notes).suspect
        return replace(beat.marks, start=self.turned, crossed=known.crossed, suspect=suspect)

    def pads(self) -> Pads:
        beat, marks = self.beat, self.marks
        if beat.supposed:
            return Pads(
                self._variant, beat.notes, beat.facts, beat.before, replace(marks, ink="accent")
            )
        return Pads(self._variant, beat.notes, beat.before, beat.before, marks)

    def answer(self) -> Node:
        beat, variant = self.beat, self._variant
        slots = beat.slots(variant, beat.notes)
        before = slots if beat.before is None else beat.slots(variant, beat.before)
        if beat.guess and beat.cases:
            return AnswerRow(variant, slots, "accent")
        if beat.facts is None:
            return AnswerRow(variant, slots, "good", before, self.marks.lands)
        sure = beat.slots(variant, beat.facts)
        return AnswerRow(variant, slots, "accent", before, self.marks.lands, sure)

    def card(
        self, buttons: Node | None = None, picture: Node | None = None, asides: Sequence[Node] = ()
    ) -> Node:
        beat, level, marks = self.beat, self._levels[-1], self.marks
        count = len(level.beats)
        place = tr("{part} of {whole}", part=level.index + 1, whole=count) if count > 1 else ""
        ink: Ink = "accent" if beat.cases else marks.ink
        mood = {"accent": Mood.THINKING, "bad": Mood.WORRIED}.get(ink, Mood.PLEASED)
        alone = sum(case.holds for case in beat.cases) == 1
        cases: list[Node] = []
        for number, case in enumerate(beat.cases):
            name = f"case-{number}"
            opens = partial(self._open, name, case) if case.chain else None
            # A last try's cases are whole codes, which need no words beside their pins.
            worded = beat.step and beat.step.rule in (Rule.CASES, Rule.SUPPOSE, Rule.LIAR)
            text = reasoning.case_caption(case) if worded else ""
            if case.trusted:
                text = f"{reasoning.supposition(case)} {text}"
            line = CaseLine(case, text, marks.verdict(number), settled=alone and not beat.supposed)
            cases.append(line.opening(name, reasoning.supposition(case), opens) if opens else line)
        shown = Column(*cases, gap=3).grown(self.crowded) if cases else picture
        robot = None if cases else (mood, self.turned)
        return step_card(
            beat.title, beat.text, ink, place, robot, shown, beat.prompt, buttons, asides
        )

    def screen(
        self,
        style: Style,
        rows: Sequence[Row],
        door: Door,
        controls: Node,
        rules: Sequence[Node] = (),
        above: Sequence[Node] = (),
        below: Sequence[Node] = (),
    ) -> Node:
        """The tray over its key, beside the door, the card and the `controls`.

        The tray has its locks' `rules`, and other evidence `above` and `below` the rows. The words
        that large text leaves no room for are on the card.
        """
        variant, marks = self._variant, self.marks
        aside = list(rules) if words_go_aside(style) else []
        if style.large_text:
            aside.append(safe_key(style, variant))

        def arranged(style: Style, *, notes: bool, under: bool = True) -> Node:
            table = tray(
                style,
                variant,
                [*guess_rows(variant, rows, marks=marks), *below, self.answer()],
                unplayed=False,
                above=above if words_go_aside(style) else [*rules, *above],
                notes=NotesLane(self.pads()) if notes else None,
                guesses=[row.guess for row in rows],
            )
            bare = self.crowded or style.large_text or (style.portrait and door.opens is None)
            key = key_line(variant) if style.large_text else safe_key(style, variant)
            card = self.card(asides=aside if under else [key, *aside]).grown(
                1.8 if self.beat.cases else 1
            )
            side = Column(None if bare else DoorWall(door), card, controls, gap=5)
            share = 1.2 if self.crowded else 2.2
            wide = 1.2 if style.large_text else 1.05
            both = Column(table.grown(), key if under else None, gap=5)
            return sideboard(style, door.metal, both, side, share if style.portrait else wide)

        under = not (style.large_text and above)
        return first_that_fits(
            style,
            partial(arranged, notes=True, under=under),
            partial(arranged, notes=True, under=not style.large_text),
            partial(arranged, notes=False),
        )
