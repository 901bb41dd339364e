"""Every setting on one screen. A kiosk's visitor sees only those that help them to play."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from game.play.offer import Offer
from game.play.preferences import Preferences
from game.play.settings import TEXT_SIZES, THEME_NAMES
from game.rules.variant import HARD, SYMBOLS
from game.scenes import routes
from game.scenes.base import Scene
from game.text.refusals import DeclinedError
from game.ui.board.rows import CodeView
from game.ui.buttons import Button, cycled, stepper, toggle
from game.ui.frames import titled
from game.ui.layout import Box, Column, Grid, Node
from game.ui.style import Style
from game.ui.text import label
from game.ui.theme import THEMES

_VOLUMES = range(0, 101, 10)


@dataclass(eq=False)
class SettingsScene(Scene[routes.Settings]):
    preferences: Preferences
    offer: Offer

    first_focus = "theme-more"

    def build(self, style: Style) -> Node:
        desktop = self.offer.own_machine
        theme = self.preferences.settings.theme
        seeing = [
            stepper(
                "theme",
                "Theme",
                THEMES[theme].title,
                lambda by: self.preferences.change(theme=cycled(THEME_NAMES, theme, by)),
            ),
            self._scale("text_size", "Text size", TEXT_SIZES),
            self._switch("numbers", "Numbers on pegs"),
            self._switch("reduced_motion", "Reduced motion"),
            self._switch("fullscreen", "Full screen") if desktop else None,
        ]
        hearing = [
            self._scale("effects", "Effects", _VOLUMES) if desktop else None,
            self._scale("music", "Music", _VOLUMES) if desktop else None,
            self._switch("mute", "Mute"),
            self._switch("speech", "Speech"),
        ]
        playing = [
            self._switch("left_handed", "Left-handed"),
            self._switch("drag", "Drag to a slot"),
            self._switch("rumble", "Pad rumble"),
            Button(
                "remap", "Keys and buttons", partial(self.nav.go, routes.Remap()), icon="sliders"
            )
            if desktop
            else None,
        ]
        height = 62 if style.roomy and not style.portrait else 48
        groups: list[Node] = [
            Column(label(title), *(Box(item, least=(0, height)) for item in items if item), gap=7)
            for title, items in (("Picture", seeing), ("Sound", hearing), ("Controls", playing))
        ]
        body = Column(*groups, gap=14) if style.portrait else Grid(groups, 3, gap=12)
        return titled(
            self.nav.back, "Settings", Column(body, CodeView(HARD, SYMBOLS, 44).grown(), gap=12)
        )

    def _switch(self, key: str, title: str) -> Node:
        on = getattr(self.preferences.settings, key)
        return toggle(key, title, on, lambda on: self.preferences.change(**{key: on}))

    def _scale(self, key: str, title: str, values: Sequence[int]) -> Node:
        value = getattr(self.preferences.settings, key)

        def step(by: int) -> None:
            beyond = [other for other in values[::by] if (other - value) * by > 0]
            if not beyond:
                raise DeclinedError(f"{value}% is as far as it goes.")
            self.preferences.change(**{key: beyond[0]})

        return stepper(key, title, f"{value}%", step)
