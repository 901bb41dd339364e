"""Any one-player game, set up with switches. A change that the rules refuse changes nothing."""

from dataclasses import dataclass, replace
from functools import partial

from game.input.actions import Action
from game.play.modes.available import offers, peg_variants
from game.play.modes.custom import Custom
from game.play.offer import Offer
from game.play.rounds.games import Games
from game.rules.ids import ID_ALPHABET, ID_LENGTH, find_id
from game.rules.locks import LOCKS
from game.rules.puzzle import read_puzzle_id
from game.rules.round import Kind
from game.rules.variant import DIGITS, PLAIN, Variant, custom
from game.scenes import routes
from game.scenes.framework import Presentation, Scene
from game.scenes.parts.launch import launch
from game.text import formats
from game.text.locks import lock_name, lock_rule
from game.text.modes import code_shape
from game.text.refusals import DeclinedError
from game.text.translation import tr, trc, trn
from game.ui.board.rows import CodeView
from game.ui.core import Box, Column, Flow, Grid, Node
from game.ui.paint import SMALL, Style
from game.ui.vault import Backdrop, Door, Lamps, beside, titled
from game.ui.widgets import Button, Display, Glow, Heading, Panel, Text, cycled, stepper, toggle


@dataclass(eq=False)
class FreePlayScene(Scene[routes.FreePlay]):
    games: Games
    offer: Offer

    first_focus = "start"

    def set_up(self) -> None:
        self._presets = {mode.variant: mode for mode in self.games.free_modes}
        self._own_rules = bool(peg_variants(self.offer))
        self._variant, self._practice = self.games.last_free_play()

    @property
    def _shown(self) -> Presentation:
        return self.shell.presentations[self._presets.get(self._variant, Custom).name]

    def _choose(self, variant: Variant) -> None:
        self._variant = variant
        self.output.say(formats.sentences([self._shown.title, *self.details()]))

    def _change(
        self, length: int = 0, symbols: int = 0, limit: int = 0, lock: int = 0, flip: bool = False
    ) -> None:
        old = self._variant
        if old == DIGITS:
            raise DeclinedError(tr("This game’s rules are fixed. Choose another game first."))
        new = custom(
            old.length + length,
            len(old.alphabet) + symbols,
            repeats=old.repeats != flip,
            limit=old.limit + limit,
            lock=cycled(list(LOCKS), old.lock, lock),
        )
        same = (
            preset
            for preset in self._presets
            if preset
            == replace(
                new, name=preset.name, time_cap=preset.time_cap, multiplier=preset.multiplier
            )
        )
        self._variant = next(same, new)
        if lock:
            self.output.say(formats.sentences([lock_name(new.lock), lock_rule(new.lock)]))

    def _practise(self, on: bool) -> None:
        self._practice = on

    def _terms(self) -> str:
        """What the game will count for."""
        if self._practice:
            return tr("No clock. You can undo a guess, and mistakes get a warning.")
        if not self._variant.multiplier:
            return tr("The computer hides a number, and you have 8 guesses.")
        if self._variant in self._presets:
            return tr("This game is scored and ranked.")
        return tr("Custom games are scored, but not ranked.")

    def details(self) -> list[str]:
        return [code_shape(self._variant), lock_rule(self._variant.lock), self._terms()]

    def _switches(self, style: Style) -> Node:
        variant, change, number = self._variant, self._change, formats.number
        presets = [
            Button(
                f"preset-{mode.name}",
                self.shell.presentations[mode.name].title,
                partial(self._choose, preset),
                chosen=preset == variant,
            ).grown()
            for preset, mode in self._presets.items()
        ]
        symbols, lock = number(len(variant.alphabet)), lock_name(variant.lock)
        rules = [
            stepper("length", tr("Slots"), number(variant.length), lambda by: change(length=by)),
            stepper("symbols", tr("Symbols"), symbols, lambda by: change(symbols=by)),
            stepper("limit", tr("Guesses"), number(variant.limit), lambda by: change(limit=by)),
            # Translators: the lock on a door.
            stepper("lock", trc("noun", "Lock"), lock, lambda by: change(lock=by)),
            toggle(
                "repeats", tr("Symbols can repeat"), variant.repeats, lambda _: change(flip=True)
            ),
        ]
        practice = toggle("practice", tr("Practice"), self._practice, self._practise)
        switches = Column(
            Flow(*presets, gap=4).grown() if presets else None,
            Grid([*rules, practice], 2, gap=6).grown(3.4) if self._own_rules else practice.grown(),
            Box(Text(self._terms(), SMALL, align=0.5), least=(0, 36)),
            gap=6,
        )
        return Panel(switches, (14, 12))

    def _preview(self, style: Style) -> Node:
        variant = self._variant
        codes = Heading(trn("{count} code", "{count} codes", variant.size), 22, "good", 0.5)
        rule = None if variant.lock == PLAIN else Text(lock_rule(variant.lock), 15, align=0.5)
        symbols = None if variant == DIGITS else CodeView(variant, variant.alphabet, 28)
        door = Door(self._shown.metal, variant, lamps=Lamps(variant.size, variant.size), size=120)
        return Column(
            None if style.large_text else door,
            Display(Column(symbols, Glow(codes), rule, gap=2, align=0.5)),
        )

    def build(self, style: Style) -> Node:
        go = self.nav.go
        stump = Button(
            "stump", tr("Stump the computer"), partial(go, routes.SetCode()), icon="chip"
        )
        puzzle = Button("puzzle", tr("Friend’s puzzle"), self._enter_puzzle, icon="key")
        start = Button("start", tr("Start"), self._start, Action.CHECK, primary=True)
        keys = [stump, puzzle] if self._own_rules else [puzzle]
        others = [key.grown(key.natural(style) / style.px(200)) for key in keys]
        preview, switches = self._preview(style), self._switches(style)
        if style.large_text:
            body, foot = Column(switches, preview, Flow(*others)), Flow(start.grown())
        elif style.portrait:
            body = Column(preview.grown(), switches.grown(0.8))
            foot = Flow(Column(Box(start, least=(0, 64)), Flow(*others)).grown())
        else:
            body = Column(beside(style, preview.grown(), switches.grown(1.9)))
            foot = Flow(*others, Box(start, least=(0, 54)).grown(1.2))
        return Backdrop(titled(self.nav.back, tr("Free play"), body, foot), self._shown.metal)

    def _start(self) -> None:
        kind = Kind.PRACTICE if self._practice else Kind.NORMAL
        launch(self.shell, self.games.start(self._variant, kind))

    def _enter_puzzle(self) -> None:
        note = tr("It is on your friend’s Share screen.")
        field = routes.Field(
            tr("Puzzle ID"),
            note,
            ID_ALPHABET,
            ID_LENGTH,
            self._check_puzzle,
            pick=partial(find_id, read_puzzle_id),
        )
        self.nav.go(routes.TextEntry(field, self._play_puzzle))

    def _check_puzzle(self, text: str) -> None:
        variant, _, _ = read_puzzle_id(text)
        if not offers(self.offer, variant):
            raise DeclinedError(tr("That puzzle is for a game that is not played here."))

    def _play_puzzle(self, text: str) -> None:
        launch(self.shell, self.games.puzzle(text))
