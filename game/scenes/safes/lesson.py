"""A chapter's lesson: a small safe, on which the player draws each conclusion."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from game.input.actions import Action
from game.play.safes.campaign import chapter_of, chapters
from game.play.safes.questions import Question, question
from game.play.safes.wall import Safes
from game.rules.draft import Draft
from game.scenes import routes
from game.scenes.framework import Scene
from game.scenes.safes.opening import open_door
from game.scenes.safes.walkthrough import Beat, beat_details, last_beat, step_beats, walkthrough
from game.solver.reasoning.reasoner import prove_safe
from game.solver.search import run
from game.system.audio import Sound, place_sound
from game.text import reasoning
from game.text.refusals import DeclinedError
from game.text.safes import chapter_idea, chapter_title, question_text, safe_title
from game.text.translation import tr
from game.ui.board.palette import Palette, key_id
from game.ui.core import Box, Column, Flow, Node
from game.ui.paint import Metal, Style
from game.ui.widgets import Button, Panel


@dataclass(eq=False)
class SafeLessonScene(Scene[routes.SafeLesson]):
    safes: Safes

    first_focus = "next"
    in_game = True

    def set_up(self) -> None:
        self._chapter = chapter_of(self.route.door)
        self._safe = chapters()[self._chapter].lesson
        self._pages = list(self._script())
        self._page, self._turned = 0, self.now

    def _script(self) -> Iterator[tuple[Beat, Question | None]]:
        safe, notes = self._safe, Draft.empty(self._safe.variant)
        yield Beat(chapter_title(self._chapter), chapter_idea(self._chapter), notes), None
        # A lesson's safe is tiny: its proof takes a few milliseconds.
        for step in run(prove_safe(safe)):
            *imagined, last = step_beats(safe, notes, step)
            yield from ((beat, None) for beat in imagined)
            if asked := question(step):
                before, after = reasoning.caption(step), last.text
                # Lighting single pegs would give the answer away.
                marks, prompt = replace(last.marks, pegs=frozenset()), question_text(asked)
                yield replace(last, text=before, notes=notes, marks=marks, prompt=prompt), asked
                last = replace(last, title=tr("Yes!"), text=after, lit=())
            yield last, None
            notes = last.notes
        yield last_beat(safe, notes), None

    @property
    def _ended(self) -> bool:
        return self._page == len(self._pages) - 1

    def announcement(self) -> str:
        return self._pages[self._page][0].spoken

    def details(self) -> list[str]:
        return [*beat_details(self._safe, self._pages[self._page][0])]

    def _advance(self) -> None:
        self._page, self._turned = self._page + 1, self.now
        self.view.offsets.pop("scroll-beat", None)
        self.view.focus = key_id("1") if self._pages[self._page][1] else "next"
        if self._ended:
            self.safes.lesson_taken(self._chapter)
            self.output.play(Sound.WIN)
        self.output.say(self.announcement())

    def enter(self, text: str) -> None:
        variant, asked = self._safe.variant, self._pages[self._page][1]
        if asked is None:
            raise DeclinedError(tr("There is nothing to pick yet."))
        variant.require_symbol(text)
        if text not in asked.answers:
            raise DeclinedError(tr("Try another symbol."))
        self.output.play(place_sound(text))
        self._advance()

    def _leave(self) -> None:
        self.safes.lesson_taken(self._chapter)
        open_door(self, self.safes, self.route.door)

    def build(self, style: Style) -> Node:
        beat, asked = self._pages[self._page]
        if asked:
            draft = Draft.empty(self._safe.variant)
            main: Node = Panel(Palette(draft, self.enter, 64), 4)
        elif self._ended:
            text = safe_title(self.route.door, None)
            main = Button("next", text, self._leave, icon="play", primary=True)
        else:
            main = Button("next", tr("Next"), self._advance, primary=True)
        others = Flow(
            Button("back", tr("Back"), self.nav.back, Action.BACK).grown(),
            None if self._ended else Button("skip", tr("Skip"), self._leave).grown(),
            gap=4,
        )
        controls = Column(Box(main, least=(0, 0 if style.large_text else 72)), others, gap=4)
        place = tr("{page} of {pages}", page=self._page + 1, pages=len(self._pages))
        opens = self._turned if self._ended else None
        return walkthrough(style, self._safe, beat, place, controls, Metal.JADE, opens)
