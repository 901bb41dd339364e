"""The settings. A kiosk's visitor sees only those that help them to play."""

from dataclasses import dataclass
from functools import partial

from game.play.modes.available import has_pegs
from game.play.settings import TEXT_SIZES, THEME_NAMES
from game.scenes import routes
from game.scenes.common.choosing import ChoosingScene
from game.text.translation import Languages, tr, trc
from game.ui.core import Box, Column, Grid, Node
from game.ui.paint import Style
from game.ui.vault import titled
from game.ui.widgets import Button, Heading, Panel, cycled, stepper, toggle
from game.ui.widgets.globe import globe

_VOLUMES = range(0, 101, 10)


def _theme_title(name: str) -> str:
    titles = (trc("theme", "Dark"), trc("theme", "Light"), trc("theme", "High contrast"))
    return titles[THEME_NAMES.index(name)]


@dataclass(eq=False)
class SettingsScene(ChoosingScene[routes.Settings]):
    languages: Languages

    first_focus = "theme-more"

    def build(self, style: Style) -> Node:
        own, theme = self.offer.own_machine, self.preferences.settings.theme
        seeing = [
            stepper("theme", tr("Theme"), _theme_title(theme), self._step_theme),
            self.scale("text_size", tr("Text size"), TEXT_SIZES),
            self.switch("numbers", tr("Numbers on symbols")) if has_pegs(self.offer) else None,
            self.switch("reduced_motion", tr("Reduced motion")),
            self.switch("fullscreen", tr("Full screen")) if own else None,
        ]
        hearing = [
            self.scale("effects", tr("Effects"), _VOLUMES) if own else None,
            self.scale("music", tr("Music"), _VOLUMES) if own else None,
            self.switch("mute", tr("Mute")),
            self.switch("speech", tr("Speech")),
            Button(
                "access",
                tr("Speech and switch"),
                partial(self.nav.go, routes.Access()),
                icon="sliders",
            ),
        ]
        remap = partial(self.nav.go, routes.Remap())
        playing = [
            self.switch("left_handed", tr("Left-handed")),
            self.switch("drag", tr("Drag to a slot")),
            self.switch("rumble", tr("Pad rumble")),
            self.switch("press_to_open", tr("Press to open the envelope"))
            if "digits" in self.offer.modes
            else None,
            toggle(
                "cabinet_keys",
                tr("Cabinet keys"),
                self.preferences.settings.cabinet_keys,
                self._use_cabinet,
            )
            if own
            else None,
            Button("remap", tr("Keys and buttons"), remap, icon="sliders") if own else None,
        ]
        groups = [
            self._group(style, title, [item for item in items if item])
            for title, items in (
                (tr("Picture"), seeing),
                (tr("Sound"), hearing),
                (tr("Controls"), playing),
            )
        ]
        body = Column(*groups, align=0.8) if style.portrait else Grid(groups, 3)
        language = globe(self.languages, partial(self.nav.go, routes.Language()))
        return titled(self.nav.back, tr("Settings"), body, aside=language)

    @staticmethod
    def _group(style: Style, title: str, items: list[Node]) -> Node:
        heading = Heading(title, 18, "accent", 0.5)
        if style.portrait:
            return Panel(Column(heading, Grid([Box(item, least=(0, 54)) for item in items], 2)))
        lines = (Box(item, most=(1e4, 84)).grown() for item in items)
        return Panel(Column(heading, *lines, gap=6), (12, 10))

    def _use_cabinet(self, on: bool) -> None:
        self.preferences.change(cabinet_keys=on)
        if on:
            self.output.show(
                # Translators: the keys that an arcade cabinet's stick and buttons send.
                tr("The arrows move, left Ctrl or Enter presses, left Alt goes back and Esc quits.")
            )

    def _step_theme(self, by: int) -> None:
        self.preferences.change(theme=cycled(THEME_NAMES, self.preferences.settings.theme, by))
