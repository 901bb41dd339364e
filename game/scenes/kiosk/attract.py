"""What a kiosk shows while it waits. Each game has a turn: its door, a cracking, its scores."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from pygame import Rect

from game.input.actions import Input, Pointer
from game.play.modes import menu_modes
from game.play.offer import Offer
from game.play.records.record_book import RecordBook
from game.play.rounds.computer_game import ComputerGames
from game.rules.records import Period
from game.scenes import routes
from game.scenes.framework import Scene, is_a_press
from game.scenes.kiosk.invitation import Invitation, invitation_words, inviting_language
from game.scenes.parts.computer_board import ComputerBoard
from game.scenes.parts.door_sounds import sound_opening, sound_shutting, sound_tumblers
from game.text import formats
from game.text.attract import cracking_line
from game.text.translation import Languages, tr
from game.ui.art import LOGO_ASPECT, logo
from game.ui.board.counter import after_pins
from game.ui.board.rows import BlankRow
from game.ui.board.tray import tray
from game.ui.charts.high_scores import score_table
from game.ui.core import Box, Column, Line, Node, Page, Zoom
from game.ui.paint import Style
from game.ui.vault import OPENING, Backdrop, Door, DoorWall, Lamps, stop_time
from game.ui.widgets import (
    Branding,
    Display,
    Entrance,
    Glow,
    Heading,
    InVenueColour,
    Key,
    Picture,
    Stamped,
    Title,
)
from game.ui.widgets.globe import globe
from game.ui.widgets.nameplate import nameplate

_DWELL = 2.6
_DARE_SECONDS = 5.0
_OPEN_SECONDS = 4.5
_SCORES_SECONDS = 8.0
_PLACES = _ROWS = 5


class Act(Enum):
    DARE = auto()
    CRACKING = auto()
    OPEN = auto()
    SCORES = auto()
    OWN = auto()  # The mode's own demonstration.


class _Located(Box):
    """Tells where its child was put, as a test of a pointer."""

    def __init__(self, child: Node, found: Callable[[Rect, tuple[int, int]], None]) -> None:
        super().__init__(child, least=(64, 0))
        self._found = found

    def fill(self, page: Page, box: Rect) -> None:
        self._found(box, page.style.size)
        super().fill(page, box)


@dataclass(eq=False)
class AttractScene(Scene[routes.Attract]):
    computer: ComputerGames
    book: RecordBook
    offer: Offer
    branding: Branding
    languages: Languages

    first_focus = "wake"
    unattended = True

    def set_up(self) -> None:
        self.silent = not self.offer.attract_sound
        self._mode = menu_modes()[self.offer.modes[self.route.turn % len(self.offer.modes)]]
        self._shown = self.shell.presentations[self._mode.name]
        self._today = self.shell.clock.today()
        self._inviting = inviting_language(self.languages, self.opened, self.now)
        self._globe = (Rect(0, 0, 0, 0), (0, 0))
        self.board: ComputerBoard | None = None
        self._sample = self.computer.sample(self._mode)
        self._variant = self._sample.variant if self._sample else None
        self._reveals = self._opens = 0.0
        self._own = self._shown.demonstration()
        if self._own:
            self._begin(Act.OWN, self._own.seconds)
            return
        self._begin(Act.DARE, _DARE_SECONDS)
        if not self.silent:
            sound_shutting(self.output)

    def _begin(self, act: Act, seconds: float = float("inf")) -> None:
        self.act, self._since, self._until, self.stale = act, self.now, self.now + seconds, True

    def _crack(self) -> None:
        """With no sample to crack, the door just opens."""
        if not self._sample:
            self._open()
            return
        game = self.computer.demonstrate(self._sample, self.now, _DWELL)
        self.board = ComputerBoard(self.shell, game, audible=not self.silent)
        self._begin(Act.CRACKING)

    def _open(self) -> None:
        length = self._variant.length if self._variant else 0
        self._reveals = self.now + 0.3
        self._opens = self._reveals + (stop_time(length) if length else 0)
        self._begin(Act.OPEN, self._opens - self.now + _OPEN_SECONDS)
        if not self.silent:
            sound_tumblers(self.output, length, self._reveals - self.now)
            sound_opening(self.output, self._opens - self.now)

    def _show_scores(self) -> None:
        """Today's, or the best of all time until today has one."""
        table = next(table for table in self.book.tables if table.mode is self._mode)
        todays = self.book.high_scores(table, Period.TODAY)
        self._period = Period.TODAY if todays else Period.ALL
        self._top = todays or self.book.high_scores(table, Period.ALL)
        self._begin(Act.SCORES, _SCORES_SECONDS)

    def tick(self, steps: int) -> None:
        inviting = inviting_language(self.languages, self.opened, self.now)
        self._inviting, self.stale = inviting, self.stale or inviting is not self._inviting
        if self._own:
            self.watch(self._own.step(self.now - self.opened))
        elif self.act is Act.CRACKING and self.board:
            self.board.tick()
            self.watch(self.board.game.round)
            if self.board.game.round.over:
                self._open()
        # The code on show may be the new day's Daily.
        new_day = self.shell.clock.today() != self._today
        if self.now < self._until and not new_day:
            return
        if self.act is Act.DARE and not new_day:
            self._crack()
        elif self.act is Act.OPEN and self._mode.ranks and not new_day:
            self._show_scores()
        else:
            self.nav.reset(routes.Attract(self.route.turn + 1))

    def announcement(self) -> str:
        venue = formats.isolated(self.branding.name) if self.branding.name else ""
        return formats.sentences([venue, tr("Codebreaker. Press anything to play.")])

    def _wake(self, *above: routes.Route) -> None:
        self.nav.reset(routes.Menu(woken=True), *above)

    def _choose_language(self) -> None:
        self._wake(routes.Language())

    def _note_globe(self, box: Rect, screen: tuple[int, int]) -> None:
        self._globe = (box, screen)

    def intercept(self, item: Input) -> bool:
        # The next screen never saw this finger go down, so lifting it there does nothing.
        box, (width, height) = self._globe
        if is_a_press(item):
            if isinstance(item, Pointer) and box.collidepoint(item.x * width, item.y * height):
                self._choose_language()
            else:
                self._wake()
        return True

    def build(self, style: Style) -> Node:
        name = Picture(lambda style, px: logo(px, style.theme), 34, most=76, aspect=LOGO_ASPECT)
        head = Box(name, least=(0, 62 if style.roomy else 44))
        venue, invitation = (
            nameplate(self.branding, 30 if style.roomy else 24),
            self._invitation(style),
        )
        if self._own:
            shown = self._own.build(style, self.opened, self.now, invitation)
            return Column(venue, shown.grown(), gap=6)
        feature, wall = self._feature(style), self._wall(style)
        door = Box(wall, pad=(18, 0))  # Room for the open leaf.
        if style.large_text:
            whole: Node = Column(venue or head, feature.grown(), invitation)
        elif style.portrait:
            whole = Column(venue, head, door.grown(1.5), feature.grown(), invitation, gap=10)
        else:
            side = Column(head, feature.grown(), invitation, gap=8)
            whole = Column(venue, Line(side.grown(0.86), door.grown(), gap=0).grown(), gap=8)
        return Backdrop(Box(whole, most=(1200, 1300)), wall.door.metal)

    def _invitation(self, style: Style) -> Node:
        device = self.shell.prompts.device
        words = Invitation(device, self._inviting)
        wake = Key("wake", invitation_words(device), self._wake, words, 10)
        wake.primary = True
        choice = globe(self.languages, self._choose_language)
        both = Line(wake.grown(), choice and _Located(choice, self._note_globe), gap=6)
        return Box(both, least=(0, 84 if style.roomy else 64))

    def _feature(self, style: Style) -> Node:
        """What stands beside the door."""
        if self.act is Act.SCORES:
            return Entrance(self._scores(style), self._since)
        if self.board:
            variant, rows = self.board.game.round.variant, self.board.rows()
            blanks = (BlankRow(variant, number) for number in range(len(rows) + 1, _ROWS + 1))
            return tray(style, variant, [*rows, *blanks], unplayed=False)
        words = Zoom(Title(self._shown.dare, 30 if style.large_text else 44), 1.3)
        teaser = None if style.large_text else self._shown.teaser(self.opened)
        return Stamped(Column(words.grown(), teaser), self.opened + 0.5)

    def _scores(self, style: Style) -> Node:
        mode = self._shown.title
        if not self._top:
            return Zoom(Title(tr("Set the first high score!"), 30 if style.large_text else 44), 1.3)
        title = (
            tr("Today’s best on {mode}", mode=mode)
            if self._period is Period.TODAY
            else tr("All-time best on {mode}", mode=mode)
        )
        places = 3 if style.large_text else _PLACES
        table = Column(
            Heading(title, 20, "accent", 0.5), score_table(self._top, places, brief=True), gap=4
        )
        return InVenueColour(Display(Zoom(table, 1.6), (20, 10), "accent"), self.branding)

    def _wall(self, style: Style) -> DoorWall:
        door = Door(self._shown.metal, self._variant, self._shown.title, shuts=self.opened)
        wall, line = DoorWall(door), ""
        if board := self.board:
            game, counts = board.game.round, board.game.counts
            if self.act is not Act.CRACKING:  # The lamps stay as they were before the win.
                counts = counts[:-1]
            swept = board.checked + after_pins(game.variant.length)
            before = counts[-2] if self.act is Act.CRACKING and game.rows else counts[-1]
            door.lamps = Lamps(counts[0], counts[-1], before, swept, game.id)
            if self.act is Act.CRACKING:
                line = cracking_line(game, counts[-1])
            else:
                door.code, door.reveals = game.secret, self._reveals
        if self.act in (Act.OPEN, Act.SCORES):
            door.opens, door.rays, door.coins = self._opens, True, 1
        if self.act is Act.OPEN:
            wall.heading = Stamped(Title(tr("Cracked!"), 54), self._opens + OPENING)
        if self.act is Act.SCORES:
            line = tr("Can you do better?") if self._top else ""
        if line:
            note = Display(Glow(Heading(line, 30 if style.roomy else 22, "good", 0.5)), (16, 8))
            wall.note = Entrance(
                note, board.checked if board and self.act is Act.CRACKING else self._since
            )
        return wall
