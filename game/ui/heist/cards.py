"""The cards that a player picks between: two doors, or two tools."""

from pygame import Rect

from game.rules.heist.doors import Job
from game.rules.heist.tools import Tool
from game.rules.locks import LOCKS
from game.text import formats, heist
from game.text.locks import lock_name, lock_rule
from game.text.translation import trc
from game.ui.art.emblems import emblem, lock_metal
from game.ui.board.rows import CodeView
from game.ui.core import Box, Column, Command, Flow, Line, Node, Page, Scenery
from game.ui.heist.tools import tool_picture
from game.ui.paint import Ink, Style, centred
from game.ui.vault import Door
from game.ui.vault.cards import Alcove
from game.ui.widgets import Display, Heading, Key, Text, Title, figure

_TOOL_LIGHT = ((52, 64, 96), (255, 226, 160))


class LockedDoor(Scenery):
    """A door in its lock's metal, wearing its emblem. Twins are two."""

    def __init__(self, job: Job) -> None:
        self._job = job

    def place(self, page: Page, rect: Rect) -> None:
        lock, doors = self._job.lock, LOCKS[self._job.lock].codes
        side = min(rect.h, int(rect.w / (0.3 + 0.7 * doors)))
        span = Rect(0, 0, round(side * (0.3 + 0.7 * doors)), side)
        span.center = rect.center
        for door in range(doors):
            box = Rect(span.x + round(door * side * 0.7), span.y, side, side)
            Door(lock_metal(lock), self._job.variant(0)).place(page, box)
        badge = emblem(lock, max(page.style.px(26), side * 3 // 10), page.style.theme)
        page.draw(centred(badge, (span.right - badge.width // 2, span.bottom - badge.width // 2)))


def _terms(style: Style, job: Job) -> Node:
    def term(name: str, value: str, ink: Ink) -> Node:
        return figure(name, Heading(value, 24, ink, 0.5))

    # Translators: over the guesses that a door usually takes, and those that it pays back.
    takes, pays = trc("guesses", "Takes about"), trc("guesses", "Pays back")
    terms = (
        term(takes, formats.number(job.usual), "text"),
        term(pays, formats.number(job.pay), "good") if job.pay else None,
        term(trc("heist", "Loot"), formats.number(job.loot), "accent"),
    )
    return Display(
        Flow(*(each.grown(each.natural(style)) for each in terms if each), gap=6), (6, 4)
    )


def job_card(style: Style, name: str, job: Job, pick: Command) -> Node:
    variant, metal = job.variant(0), lock_metal(job.lock)
    words = Column(
        Title(lock_name(job.lock), 28),
        Text(lock_rule(job.lock), 16, align=0.5),
        Text(heist.size_words(job), 14, "dim", 0.5),
        None if style.large_text else CodeView(variant, variant.alphabet, 18),
        gap=1,
        align=0.5,
    )
    if style.large_text:
        face: Node = words
    elif style.portrait:
        face = Line(LockedDoor(job), words.grown(1.1))
    else:
        face = Column(LockedDoor(job), words, gap=2)
    content = Alcove(Column(face.grown(), _terms(style, job), gap=5), (metal.light, metal.lamp))
    return Key(name, heist.job_words(job), pick, content, (4, 5)).grown()


def tool_face(style: Style, tool: Tool, use: str, *, upright: bool) -> Node:
    words = (Title(heist.tool_name(tool), 28), Text(use, 17, align=0.5))
    picture = None if style.large_text else tool_picture(tool, 60, 280).grown()
    content = (
        Column(picture, Box(Column(*words, gap=3), least=(0, 104)), align=0.5)
        if upright
        else Line(picture, Column(*words, gap=3, align=0.5).grown(1.3))
    )
    return Alcove(content, _TOOL_LIGHT, upright=upright)


def tool_card(style: Style, name: str, tool: Tool, pick: Command) -> Node:
    use = heist.tool_use(tool)
    spoken = formats.sentences([heist.tool_name(tool), use])
    face = tool_face(style, tool, use, upright=not style.portrait)
    return Key(name, spoken, pick, face, (4, 5)).grown()
