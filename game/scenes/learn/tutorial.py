"""A playable lesson of about a minute. Nothing of it is stored."""

from dataclasses import dataclass
from enum import Enum, auto

from game.input.actions import Action
from game.play import lesson
from game.play.games import Games
from game.play.preferences import Preferences
from game.rules.draft import Draft
from game.scenes import routes
from game.scenes.base import Scene
from game.scenes.composer import Composer, how_to_place, sound_clue
from game.scenes.launch import launch
from game.system.audio import Sound
from game.text import games
from game.text.refusals import DeclinedError
from game.text.symbols import code_words
from game.ui.board.counter import clue_mark, legend
from game.ui.board.pin_diagram import LINK_GAP, PinDiagram
from game.ui.board.rows import CodeView, SecretRow, board, guess_rows
from game.ui.buttons import Button
from game.ui.flourishes import Confetti
from game.ui.frames import beside
from game.ui.layout import Box, Column, Flow, Line, Node, Zoom
from game.ui.motion import NEVER
from game.ui.scroll import Scroll
from game.ui.style import Style
from game.ui.text import Heading, Text, caption, label
from game.ui.widgets import Entrance, Panel, Strip, glyph

_PROMPTS = (
    "This once, you can see the secret code. Let’s guess wrong on purpose: "
    "place the diamond, the circle and the triangle, then press CHECK.",
    "Symbols can repeat. Place two squares and a circle, then press CHECK.",
)
_ORDER = "Solid pins always come first, so their order says nothing about slots."


class _Step(Enum):
    COPYING = auto()
    EXPLAINING = auto()
    CRACKING = auto()
    DONE = auto()


@dataclass(eq=False)
class TutorialScene(Scene[routes.Tutorial]):
    games: Games
    preferences: Preferences

    first_focus = "key-1"
    in_game = True

    def set_up(self) -> None:
        self._round = self.games.deal(lesson.OPEN_VARIANT, secret=lesson.OPEN_CODE)
        self._composer = Composer(self.shell, lambda: self._round.draft, self._edit)
        self._step, self._checked = _Step.COPYING, NEVER

    def shown(self) -> None:
        self.preferences.change(offer_tutorial=False)

    def _edit(self, draft: Draft) -> None:
        self._round = self._round.with_draft(draft)

    def enter(self, text: str) -> None:
        if self._step in (_Step.EXPLAINING, _Step.DONE):
            raise DeclinedError("Press the bright button to go on.")
        self._composer.pick(text)

    def unclaimed(self, action: Action) -> None:
        if action in (Action.CLEAR, Action.BACK) and self._round.draft.symbols:
            self._composer.clear()

    def _go(self, step: _Step) -> None:
        playing = step in (_Step.COPYING, _Step.CRACKING)
        if step is not self._step:
            self.view.focus, self.view.navigated = "key-1" if playing else "check", False
        self._step = step
        self._composer.next_row()
        if not playing:
            self.deaf_until = self.now + 0.5
        self.output.say(self.announcement())

    def _ghost(self) -> str:
        return lesson.GUIDED_GUESSES[len(self._round.rows)] if self._step is _Step.COPYING else ""

    def _reasons(self) -> list[tuple[int | None, str]]:
        return lesson.reasons(self._round.variant, self._round.secret, self._round.guesses[-1])

    def _instruction(self) -> str:
        game = self._round
        if self._step is _Step.COPYING:
            return _PROMPTS[len(game.rows)]
        if self._step is _Step.DONE:
            ending = "Now you know the rules." if game.cracked else "It gets easier with each code."
            return f"{games.outcome(game)}. {ending} Classic has 4 slots and 6 symbols."
        if game.rows:
            return games.pins_explained(game.rows[-1].clue)
        return "Now the code is hidden, and pins do not say which symbol earned them. Crack it!"

    def announcement(self) -> str:
        game = self._round
        if self._step is _Step.EXPLAINING:
            return " ".join([*(reason for _, reason in self._reasons()), _ORDER])
        if ghost := self._ghost():
            code, guess = (code_words(game.variant, code) for code in (game.secret, ghost))
            return (
                f"{self._instruction()} The code is {code}. Copy {guess}: keys {' '.join(ghost)}."
            )
        return self._instruction()

    def _check(self) -> None:
        game = self._round.check()
        if (ghost := self._ghost()) and game.guesses[-1] != ghost:
            self._composer.clear()
            raise DeclinedError(f"For this step, copy {code_words(game.variant, ghost)}.")
        self._round, self._checked = game, self.now
        sound_clue(self.shell, game.variant, game.rows[-1].clue)
        if game.over:
            self.output.play(Sound.WIN if game.cracked else Sound.LOSE, 0.5)
        self._go(_Step.EXPLAINING if ghost else _Step.DONE if game.over else _Step.CRACKING)

    def _next(self) -> None:
        self._checked = NEVER
        if len(self._round.rows) < len(lesson.GUIDED_GUESSES):
            self._go(_Step.COPYING)
        else:
            self._round = self.games.deal(lesson.EASY_VARIANT)
            self._go(_Step.CRACKING)

    def build(self, style: Style) -> Node:
        game, step = self._round, self._step
        guided = min(len(game.rows) + (step is _Step.COPYING), len(lesson.GUIDED_GUESSES))
        part = guided if game.variant is lesson.OPEN_VARIANT else 3
        leave = Button(
            "back", "Menu" if step is _Step.DONE else "Skip", self.nav.home, Action.PAUSE
        )
        header = Flow(Heading(f"LESSON {part} OF 3", 26).grown(), Box(leave, least=(92, 0)))
        picture = self._diagram() if step is _Step.EXPLAINING else self._board()
        side = Box(self._side(), least=(0, 330)) if style.portrait else Scroll("side", self._side())
        both = beside(style, picture.grown(), side)
        page = Box(Column(header, both), most=(940, 1000 if style.portrait else 560))
        return Confetti(page, self._checked + 0.4) if game.cracked else page

    def _board(self) -> Node:
        game, step = self._round, self._step
        rows = guess_rows(game.variant, game.rows, self._checked)
        if step is not _Step.DONE:
            rows.append(self._composer.row(len(rows) + 1, self._ghost()))
        opened = self._checked if step is _Step.DONE else NEVER
        top = SecretRow(game.variant, "" if step is _Step.CRACKING else game.secret, opened)
        return Column(board(game.variant, top, rows), Panel(legend(game.variant, 15), (12, 6)))

    def _diagram(self) -> Node:
        game = self._round
        guess, clue = game.guesses[-1], game.rows[-1].clue
        links = lesson.links(game.secret, guess)
        content = Column(
            label("The secret", 0.5),
            PinDiagram(game.variant, game.secret, guess, links, self._checked),
            label("Your guess", 0.5),
            Strip(Line(CodeView(game.variant, "", 40, clue), caption(_ORDER).grown(), gap=12)),
            gap=6,
        )
        return Panel(Scroll("diagram", content), 10)

    def _explanation(self) -> Node:
        variant, lines = self._round.variant, []
        for slot, (pin, reason) in enumerate(self._reasons()):
            symbol = CodeView(variant, self._round.guesses[-1][slot], 42)
            mark = glyph("cross", 20, "dim") if pin is None else clue_mark(variant, pin, 20)
            line = Strip(Line(symbol, mark, Text(reason, 17).grown(), gap=10)).grown()
            lines.append(Entrance(line, self._checked + slot * LINK_GAP))
        return Column(*lines)

    def _play(self) -> None:
        launch(self.nav, self.games, self.games.choose(self.games.modes[0]))

    def _side(self) -> Node:
        words: Node = Text(self._instruction(), 19, align=0.5)
        keys, text, command = None, "Check", self._check
        if self._step is _Step.EXPLAINING:
            words, text, command = self._explanation(), "Got it", self._next
        elif self._step is _Step.DONE:
            words = Column(glyph("trophy", 56, "accent"), words, gap=12, align=0.5)
            text, command = "Play", self._play
        else:
            how = caption(how_to_place(self.shell, self._round.variant), 0.5)
            words = Column(words, how, align=0.5)
            placed = len(self._round.draft.symbols)
            keys = self._composer.palette(88, lit=self._ghost()[placed : placed + 1])
        go = Button("check", text, command, Action.CHECK, primary=True).grown(2)
        buttons = Box(Flow(self._composer.delete_button() if keys else None, go), least=(0, 58))
        return Column(Panel(Zoom(words, 1.3), 14, "good").grown(), keys, buttons)
