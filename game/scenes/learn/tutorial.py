"""A playable lesson of about a minute. Nothing of it is stored."""

from dataclasses import dataclass
from enum import Enum, auto

from game.input.actions import Action
from game.play.reading import read
from game.play.rounds import lesson
from game.play.rounds.games import Games
from game.rules.draft import Draft
from game.scenes import routes
from game.scenes.framework import Scene
from game.scenes.parts.composer import Composer, how_to_place, sound_clue
from game.scenes.parts.door_sounds import sound_opening, sound_shutting, sound_tumblers
from game.scenes.parts.launch import launch
from game.scenes.parts.pictures import pin_diagram, pin_reasons
from game.system.audio import Sound
from game.text import formats, games
from game.text import tutorial as words
from game.text.refusals import DeclinedError
from game.text.symbols import code_words
from game.text.translation import tr, trc
from game.ui.board.counter import after_pins, counter
from game.ui.board.rows import CodeView, SecretRow, guess_rows
from game.ui.board.tray import tray
from game.ui.core import Box, Column, Node, Scroll, Space, Zoom
from game.ui.paint import NEVER, Metal, Style
from game.ui.vault import Door, Lamps, beside, console, stop_time
from game.ui.widgets import Button, Display, Panel, Strip, Text, Title, caption

_PARTS = len(lesson.GUIDED_GUESSES) + 1


class _Step(Enum):
    COPYING = auto()
    EXPLAINING = auto()
    CRACKING = auto()
    DONE = auto()


@dataclass(eq=False)
class TutorialScene(Scene[routes.Tutorial]):
    games: Games

    first_focus = "key-1"
    in_game = True

    def set_up(self) -> None:
        self._round = self.games.deal(lesson.OPEN_VARIANT, secret=lesson.OPEN_CODE)
        self._composer = Composer(self.shell, lambda: self._round.draft, self._edit)
        self._step, self._part = _Step.COPYING, 1
        self._checked = self._hidden = NEVER

    def _edit(self, draft: Draft) -> None:
        self._round = self._round.with_draft(draft)

    @property
    def _playing(self) -> bool:
        return self._step in (_Step.COPYING, _Step.CRACKING)

    def enter(self, text: str) -> None:
        if not self._playing:
            raise DeclinedError(tr("Press the bright button to go on."))
        self._composer.pick(text)

    def unclaimed(self, action: Action) -> None:
        if action in (Action.CLEAR, Action.BACK) and self._round.draft.symbols:
            self._composer.clear()

    def _go(self, step: _Step) -> None:
        moved, self._step = step is not self._step, step
        if moved:
            self.interaction.focus, self.interaction.navigated = (
                "key-1" if self._playing else "check",
                False,
            )
        self._composer.next_row()
        if not self._playing:
            self.deaf_until = self.now + 0.5
        self.output.say(self.announcement())

    def _ghost(self) -> str:
        return lesson.GUIDED_GUESSES[self._part - 1] if self._step is _Step.COPYING else ""

    def _title(self) -> str:
        if self._step is _Step.DONE:
            return games.outcome(self._round)
        return tr("Lesson {part} of {parts}", part=self._part, parts=_PARTS)

    def _instruction(self) -> str:
        game = self._round
        if self._step is _Step.DONE:
            return (
                tr("Now you know the rules.") if game.cracked else tr("It gets easier each time.")
            )
        if self._step is _Step.COPYING and game.rows:
            return tr("Symbols can repeat. Copy this guess too.")
        if self._step is _Step.COPYING:
            return tr("This once, you can see the code. Copy the faint guess and check it.")
        if game.rows:
            return games.pins_explained(game.rows[-1].clue)
        return tr("Now the code is hidden. Crack it!")

    def announcement(self) -> str:
        game, variant = self._round, self._round.variant
        if self._step is _Step.EXPLAINING:
            earned = words.spoken_earnings(variant, game.secret, game.guesses[-1])
            return f"{earned} {words.pin_order()}"
        said = [self._title(), self._instruction()]
        if self._step is not _Step.CRACKING:
            said.append(words.spoken_secret(variant, game.secret))
        elif game.rows:
            said[0] = games.row_words(variant, len(game.rows) - 1, game.rows[-1])
            said.append(games.counter_words(read(game.positions).totals[-1]))
        if ghost := self._ghost():
            keys = tr("The keys are {keys}.", keys=formats.sequence(list(ghost)))
            said += [self._copy_this(ghost), keys]
        return formats.sentences(
            [*said, how_to_place(self.shell, variant) if self._is_first_row else ""]
        )

    def details(self) -> list[str]:
        return games.latest_first(self._round.variant, self._round.rows)

    @property
    def _is_first_row(self) -> bool:
        return self._playing and not self._round.rows

    def _copy_this(self, ghost: str) -> str:
        return tr("Copy this guess: {code}.", code=code_words(self._round.variant, ghost))

    def _check(self) -> None:
        game = self._round.check()
        if (ghost := self._ghost()) and game.guesses[-1] != ghost:
            self._composer.clear()
            raise DeclinedError(self._copy_this(ghost))
        self._round, self._checked = game, self.now
        sound_clue(self.shell, game.rows[-1].clue)
        if game.over:
            sound_tumblers(self.output, game.variant.length, 0)
        if game.cracked:
            sound_opening(self.output, self._opens - self.now)
        elif game.over:
            self.output.play(Sound.LOSE, self._opens - self.now)
        self._go(_Step.EXPLAINING if ghost else _Step.DONE if game.over else _Step.CRACKING)

    @property
    def _opens(self) -> float:
        return self._checked + stop_time(self._round.variant.length)

    def _next(self) -> None:
        self._checked, self._part = NEVER, self._part + 1
        if self._part < _PARTS:
            self._go(_Step.COPYING)
        else:
            self._round, self._hidden = self.games.deal(lesson.EASY_VARIANT), self.now
            sound_shutting(self.output)
            self._go(_Step.CRACKING)

    def _play(self) -> None:
        launch(self.shell, self.games.choose(self.games.gentlest))

    def build(self, style: Style) -> Node:
        explaining = self._step is _Step.EXPLAINING
        shown = self._diagram() if explaining else self._board(style)
        scenery = Scroll("note", self._note()) if style.large_text else self._door()
        above = self._reasons() if explaining else scenery
        first = Column(Title(self._title(), 24), shown.grown(), gap=6)
        controls = Box(self._controls(style))
        if style.portrait:
            parts = (first.grown(1.3), above.grown())
            return Column(*(parts if explaining else parts[::-1]), controls)
        side = Column(above.grown(), controls)
        return Box(beside(style, first.grown(), side.grown(1.05)), most=(1100, 700))

    def _board(self, style: Style) -> Node:
        game = self._round
        rows = guess_rows(game.variant, game.rows, self._checked)
        if self._playing:
            rows.append(self._composer.row(len(rows) + 1, self._ghost()))
        # Large text takes the door's place, and the secret goes on the tray.
        code = "" if self._step is _Step.CRACKING else game.secret
        secret = [SecretRow(game.variant, code)] if style.large_text else []
        left = read(game.positions).totals
        gauge = counter(left, self._checked, brief=style.large_text, key=game.variant)
        return Column(
            None if style.large_text else self._note(),
            tray(style, game.variant, rows, above=secret),
            gauge if self._part == _PARTS else None,
            gap=6,
        )

    def _note(self) -> Node:
        how = caption(how_to_place(self.shell, self._round.variant), 0.5)
        text = Text(self._instruction(), 17, "good", 0.5)
        content = Column(text, how if self._is_first_row else None, gap=2, align=0.5)
        return Box(Display(content, (12, 8)), least=(0, 64))

    def _door(self) -> Node:
        game, done = self._round, self._step is _Step.DONE
        left = read(game.positions).totals
        swept = self._checked + after_pins(game.variant.length)
        return Door(
            Metal.STEEL,
            game.variant,
            lamps=Lamps(left[0], left[-1], left[max(0, len(left) - 2)], swept),
            code="" if self._step is _Step.CRACKING else game.secret,
            shuts=self._hidden,
            reveals=self._checked if done else NEVER,
            opens=self._opens if game.cracked else None,
            rays=True,
            coins=1,
            size=110,
        )

    def _diagram(self) -> Node:
        game = self._round
        diagram = pin_diagram(game.variant, game.secret, game.guesses[-1], self._checked)
        return Panel(Scroll("diagram", diagram), (14, 12))

    def _reasons(self) -> Node:
        game = self._round
        reasons = pin_reasons(game.variant, game.secret, game.guesses[-1], self._checked)
        clue = CodeView(game.variant, "", 40, game.rows[-1].clue)
        order = Strip(Column(clue, Text(words.pin_order(), 16, align=0.5), gap=2, align=0.5))
        return Panel(Scroll("reasons", Zoom(Column(reasons.grown(3), order.grown()), 1.3)), 14)

    def _controls(self, style: Style) -> Node:
        text, command, keys = trc("button", "Check"), self._check, None
        if self._step is _Step.EXPLAINING:
            text, command = tr("Got it"), self._next
        elif self._step is _Step.DONE:
            text, command = tr("Play"), self._play
        else:
            slots = self._round.draft.slots
            wanted = (symbol for n, symbol in enumerate(self._ghost()) if slots[n] != symbol)
            keys = self._composer.palette(76, lit=next(wanted, ""))
        leave = tr("Menu") if self._step is _Step.DONE else tr("Skip")
        tools = [
            Button("back", leave, self.nav.home, Action.PAUSE),
            self._composer.delete_button() if keys else None,
        ]
        go = Button("check", text, command, Action.CHECK, primary=True)
        return console(style, keys or Space(), tools, go)
