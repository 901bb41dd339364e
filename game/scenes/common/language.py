"""Choosing the language. Each is listed in its own name, so no other needs to be read."""

from dataclasses import dataclass
from functools import partial

from game.play.offer import Offer
from game.play.preferences import Preferences
from game.scenes import routes
from game.scenes.framework import Scene
from game.text import formats
from game.text.controls import with_choice
from game.text.translation import Languages, tr, translate
from game.text.translation.languages import SYSTEM
from game.ui.core import Box, Column, Flow, Grid, Node
from game.ui.paint import Metal, Style
from game.ui.vault import Door, titled
from game.ui.widgets import Button, Heading, Key, glyph

_KEY_HEIGHT = 84


@dataclass(eq=False)
class LanguageScene(Scene[routes.Language]):
    preferences: Preferences
    languages: Languages
    offer: Offer

    def set_up(self) -> None:
        self.first_focus = f"language-{translate.current().code}"

    def build(self, style: Style) -> Node:
        keys = [self._key(code, name) for code, name in self.languages.names.items()]
        lines = -(-len(keys) // 2)
        height = _KEY_HEIGHT * lines
        grid = Box(
            Grid(keys, 2, gap=8), least=(0, height if style.portrait else 0), most=(760, height)
        )
        # In portrait they sit low, within reach.
        door = Door(Metal.STEEL) if style.portrait and not style.large_text else None
        body = Column(door, grid.grown(not style.portrait), gap=20, align=0.9)
        return titled(self.nav.back, tr("Language"), body, aside=self._aside())

    def _aside(self) -> Node:
        if not self.offer.own_machine:
            return glyph("globe", 34, "accent")
        left_to_system = self.preferences.settings.language in ("", SYSTEM)
        follows = left_to_system and translate.current() is self.languages.best([SYSTEM])
        # Translators: use whichever language the computer is set to.
        words = tr("Same as computer")
        return Button("system", words, partial(self._choose, SYSTEM), icon="globe", chosen=follows)

    def _key(self, code: str, name: str) -> Key:
        chosen, name = code == translate.current().code, formats.isolated(name)
        words = Heading(name, 24, "accent" if chosen else "text", 0.5)
        content = Flow(glyph("tick", 22, "accent") if chosen else None, words, align=0.5)
        spoken = with_choice(name, chosen=chosen)
        key = Key(f"language-{code}", spoken, partial(self._choose, code), content)
        key.chosen = chosen
        return key

    def _choose(self, code: str) -> None:
        self.preferences.change(language=code)
        self.nav.back()
