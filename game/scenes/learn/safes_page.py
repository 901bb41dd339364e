"""How to play's page on the safes."""

from game.play.safes.campaign import chapters
from game.scenes.learn.pages import ManualPage, Reader, spoken_rows
from game.scenes.learn.pictures import example
from game.text.modes import mode_title
from game.text.translation import tr
from game.text.tutorial import spoken_secret


def safes_page(reader: Reader) -> ManualPage:
    safe = chapters()[0].lesson
    return ManualPage(
        mode_title("safes"),
        example(safe.variant, safe.answer, safe.rows),
        f"{spoken_secret(safe.variant, safe.answer)} {spoken_rows(safe.variant, safe.rows)}",
        [
            tr("Only one code fits all the given rows. There is no luck and no clock."),
            tr("Use Notes to cross out what cannot be, then enter the code."),
            tr("For three stars, be right first time with no hint."),
            tr("Crack most of a chapter to open the next. Endless safes follow your level."),
        ],
    )
