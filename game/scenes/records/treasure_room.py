"""The treasure room: the chapters' treasures and the feats, won and still to win."""

from dataclasses import dataclass
from functools import partial

from game.play.records.record_book import RecordBook
from game.play.records.treasury import FeatProgress, Treasury
from game.play.safes.campaign import CAMPAIGN_FILES, campaign_chapters, chapters, doors
from game.play.safes.wall import Safes
from game.scenes import routes
from game.scenes.framework import Scene
from game.scenes.records.tabs import tabbed
from game.text import formats
from game.text.feats import feat_words
from game.text.safes import chapter_title
from game.text.story import honour, story
from game.text.translation import tr, trc
from game.ui.core import Box, Column, Grid, Line, Node, Zoom
from game.ui.paint import Metal, Style
from game.ui.vault import badge, treasure
from game.ui.widgets import Button, Display, Heading, Key, Meter, Panel, Text, Title, label

Prize = int | FeatProgress
"""A chapter's treasure, or a feat."""


@dataclass(eq=False)
class TreasureRoomScene(Scene[routes.TreasureRoom]):
    book: RecordBook
    safes: Safes
    treasury: Treasury

    first_focus = "tab-Treasures"

    def set_up(self) -> None:
        self._progress = self.safes.progress()
        self._feats, self._chosen = self.treasury.feats(), ""
        self.worker.start(self.treasury.grade_the_rest(), self._graded)

    def _graded(self, _: None) -> None:
        self._feats = self.treasury.feats()

    def tick(self, steps: int) -> None:
        """The showcase follows the focus."""
        if self.interaction.navigated and self.interaction.focus in self._prizes:
            self._chosen = self.interaction.focus
        self.watch(self._chosen)

    @property
    def _prizes(self) -> dict[str, Prize]:
        """By the id of its control."""
        prizes: dict[str, Prize] = {f"treasure-{n + 1}": n for n in range(len(chapters()))}
        return prizes | {f"feat-{each.feat.name}": each for each in self._feats}

    def _is_won(self, prize: Prize) -> bool:
        return self._progress.has_treasure(prize) if isinstance(prize, int) else prize.won

    @property
    def _shown(self) -> Prize:
        """Until one is chosen, the one that is nearest to being won."""

        def nearness(prize: Prize) -> float:
            if self._is_won(prize):
                return -1
            if isinstance(prize, int):
                return self._progress.cracked(prize) / len(doors(prize))
            return prize.share

        prizes = self._prizes
        return prizes[self._chosen] if self._chosen else max(prizes.values(), key=nearness)

    def _words(self, prize: Prize) -> tuple[str, str, str]:
        """Its name, what it takes, and how things stand."""
        won = trc("a prize", "Won!") if self._is_won(prize) else ""
        if isinstance(prize, int):
            told = story(chapters()[prize].room)
            where = tr("It is in safe {number}.", number=doors(prize)[-1])
            return told.treasure, told.cheer if won else where, won or chapter_title(prize)
        so_far = tr("{part} of {whole}", part=prize.reached, whole=prize.feat.goal)
        return *feat_words(prize.feat), won or so_far

    def _tallies(self) -> tuple[str, str]:
        treasures = sum(map(self._progress.has_treasure, range(len(chapters()))))
        feats = sum(each.won for each in self._feats)
        return (
            tr("Treasures: {won} of {total}", won=treasures, total=len(chapters())),
            tr("Feats: {won} of {total}", won=feats, total=len(self._feats)),
        )

    def announcement(self) -> str:
        return formats.sentences([*self._tallies(), self._status(), *self._words(self._shown)])

    def _status(self) -> str:
        return "" if self._is_won(self._shown) or self._chosen else tr("Next to win")

    def _choose(self, name: str) -> None:
        self._chosen = name
        self.output.say(formats.sentences(self._words(self._shown)))

    def _picture(self, prize: Prize, size: float, most: float) -> Node:
        won = self._is_won(prize)
        if isinstance(prize, int):
            return treasure(chapters()[prize].room, size, most, won=won)
        return badge(prize.feat.icon, size, most, won=won)

    def _key(self, name: str, shown: Prize) -> Node:
        prize = self._prizes[name]
        said = formats.sentences(self._words(prize))
        key = Key(name, said, partial(self._choose, name), self._picture(prize, 24, 120), (3, 4))
        key.chosen = prize == shown
        return key

    def _showcase(self, *, upright: bool) -> Node:
        prize = self._shown
        name, how, state = self._words(prize)
        won, status = self._is_won(prize), self._status()
        words = Column(
            label(status, 0.5) if status else None,
            Title(name, 22),
            Text(how, 15, align=0.5),
            Meter(prize.share) if isinstance(prize, FeatProgress) and not won else None,
            Heading(state, 14, "good" if won else "dim", 0.5),
            gap=5,
            align=0.5,
        )
        picture = self._picture(prize, 48, 300).grown()
        both = Column(picture, words) if upright else Line(picture, Zoom(words).grown(2))
        return Display(both, (12, 12))

    def _endings(self) -> list[Node]:
        """A campaign's title is a way to see its ending again."""
        return [
            Button(f"ending-{n}", honour(n), partial(self.nav.go, routes.Ending(n)), icon="play")
            for n in CAMPAIGN_FILES
            if self._progress.has_ending(n)
        ]

    def build(self, style: Style) -> Node:
        treasures, feats = self._tallies()
        key = partial(self._key, shown=self._shown)
        shelves = [
            Grid([key(f"treasure-{n + 1}") for n in campaign_chapters(number)], 8, 2).grown()
            for number in CAMPAIGN_FILES
        ]
        badges = Grid([key(f"feat-{each.feat.name}") for each in self._feats], 8, 2)
        cabinet = Column(
            Panel(Column(label(treasures, 0.5), *shelves, gap=2), (8, 6)).grown(2.4),
            Panel(Column(label(feats, 0.5), badges.grown(), gap=2), (8, 6)).grown(3),
            gap=6,
        )
        body: Node
        if style.portrait or style.large_text:
            body = Column(self._showcase(upright=False).grown(), cabinet.grown(2), *self._endings())
        else:
            side = Column(self._showcase(upright=True).grown(), *self._endings(), gap=4)
            sides = [cabinet.grown(2), Box(side).grown()]
            body = Line(*(sides[::-1] if style.left_handed else sides)).grown()
        return tabbed(self.shell, self.book, self.route, style, Metal.COPPER, body)
