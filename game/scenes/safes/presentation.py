"""Safes, on the screens that all games share."""

from game.play.modes.safes import SafesCracked, SafesSummary
from game.play.safes.campaign import chapter_of, chapters
from game.play.safes.session import SafeSession
from game.rules.attempt import Attempt
from game.rules.records import Record
from game.scenes import routes
from game.scenes.framework import Caption, ManualPage, Presentation, Reader, Shared
from game.scenes.framework.manual import spoken_rows
from game.scenes.parts.pictures import example
from game.scenes.safes.shared import shared_safe
from game.text import records
from game.text.modes import cracked_words
from game.text.safes import safe_title, stars_words
from game.text.translation import tr, trc
from game.text.tutorial import spoken_secret
from game.ui.core import Node
from game.ui.paint import Metal
from game.ui.vault import FourDoors


def _page(reader: Reader) -> ManualPage:
    safe = chapters()[0].lesson
    return ManualPage(
        SAFES.title,
        example(safe.variant, safe.answer, safe.rows),
        f"{spoken_secret(safe.variant, safe.answer)} {spoken_rows(safe.variant, safe.rows)}",
        [
            tr("Only one code fits all the given rows. There is no luck and no clock."),
            tr("Use Notes to cross out what cannot be, then enter the code."),
            tr("For three stars, be right first time with no hint."),
            tr("Crack most of a chapter to open the next, or win three stars on its last safe."),
        ],
    )


class _Safes(Presentation):
    name = "safes"
    metal = Metal.JADE
    lobby = routes.SafeWall()
    pages = (_page,)

    @property
    def title(self) -> str:
        # Translators: strongboxes.
        return trc("mode", "Safes")

    @property
    def dare(self) -> str:
        return tr("No luck. Just logic!")

    def notes(self, status: SafesCracked) -> tuple[str, ...]:
        if status.cracked:
            return (cracked_words(status.cracked, status.total),)
        return (tr("Pure logic, no luck"),)

    def picture(self, status: SafesCracked) -> Node:
        return FourDoors(self.metal)

    def screen(self, session: SafeSession) -> routes.Route:
        return routes.SafeBoard(session)

    def result(self, record: Record[Attempt], *, fresh: bool) -> routes.Route:
        return routes.SafeResult(record.game, fresh)

    def way_out(self, session: SafeSession) -> tuple[str, routes.Route]:
        door = session.view.door
        if session.view.daily:
            return trc("mode", "Daily"), routes.Calendar(alone=True)
        return tr("All safes"), routes.SafeWall(chapter_of(door) if door else None)

    def caption(self, session: SafeSession) -> Caption:
        safe = session.view
        worth = tr("Worth {stars}.", stars=stars_words(safe.worth))
        return Caption(safe_title(safe.door, safe.level, safe.daily), [worth])

    def shared(self, game: Attempt) -> Shared:
        return shared_safe(game, self.metal)

    def sheet(self, summary: SafesSummary) -> records.Sheet:
        return records.safes_sheet(summary)


SAFES = _Safes()
