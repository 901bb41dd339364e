"""Saving a chapter's safes as a page to print for a class."""

from dataclasses import dataclass, replace
from pathlib import Path

from pygame import Rect

from game.input.actions import Action
from game.play.offer import Naming
from game.play.safes.campaign import chapters, doors
from game.scenes import routes
from game.scenes.framework import Scene
from game.scenes.parts.naming import name_entry
from game.system.documents import Documents
from game.text import formats
from game.text.games import repeats_rule
from game.text.kiosk import breakable
from game.text.refusals import DeclinedError
from game.text.safes import chapter_title, safe_title
from game.text.translation import tr
from game.ui.board.rows import CodeView
from game.ui.core import Box, Column, LeftToRight, Node, Page, Zoom
from game.ui.paint import WHITE, Style
from game.ui.paint.shapes import plate
from game.ui.paint.sprite import at
from game.ui.paint.theme import THEMES
from game.ui.paper import worksheet
from game.ui.vault import beside, titled
from game.ui.widgets import Button, Display, Heading, Panel, Text, caption, stepper

_CLASS_NAME = Naming(length=20, check=lambda name: None)


class _Paper(Box):
    """A white sheet, in every theme."""

    def fill(self, page: Page, box: Rect) -> None:
        style, day = page.style, THEMES["light"]
        page.draw(at(plate(box.size, style.px(3), WHITE, day.edge, style.hairline()), *box.topleft))
        with page.styled(replace(style, theme=day)):
            super().fill(page, box)


@dataclass(eq=False)
class WorksheetScene(Scene[routes.Worksheet]):
    documents: Documents

    first_focus = "save"

    def set_up(self) -> None:
        self._chapter, self._name = self.route.chapter, ""
        self._saved: Path | None = None

    def _turn(self, by: int) -> None:
        self._chapter, self._saved = (self._chapter + by) % len(chapters()), None

    def _rename(self, name: str) -> None:
        self._name, self._saved = name, None

    def _ask_name(self) -> None:
        self.nav.go(name_entry(_CLASS_NAME, self._name, self._rename))

    def _save(self) -> None:
        chapter = self._chapter
        safes = dict(zip(doors(chapter), chapters()[chapter].safes, strict=True))
        page = worksheet(safes, chapter_title(chapter), self._name)
        try:
            self._saved = self.documents.save(f"Codebreaker-{chapter + 1}.html", page)
        except OSError as error:
            folder, reason = breakable(str(self.documents.folder)), error.strerror or ""
            words = tr("It cannot be saved in {folder}: {reason}", folder=folder, reason=reason)
            raise DeclinedError(words) from error
        self.output.say(self._note())

    def _open(self) -> None:
        if not (self._saved and self.documents.open(self._saved)):
            raise DeclinedError(tr("No web browser was found. Open the file on another computer."))

    def _note(self) -> str:
        if self._saved:
            return tr("Saved as {path}", path=formats.isolated(breakable(str(self._saved))))
        here = doors(self._chapter)
        return tr(
            "Safes {first} to {last} on paper. The answers are on a page of their own.",
            first=here[0],
            last=here[-1],
        )

    def _preview(self) -> Node:
        door, safe = doors(self._chapter)[0], chapters()[self._chapter].safes[0]
        rows = (CodeView(safe.variant, row.guess, 28, row.clue) for row in safe.rows)
        sheet = Column(
            Heading(formats.isolated(self._name), 16, align=0.5) if self._name else None,
            Heading(safe_title(door, None), 20, align=0.5),
            LeftToRight(Column(*rows, gap=5)),
            caption(repeats_rule(safe.variant), 0.5),
            gap=6,
            align=0.5,
        )
        return _Paper(Zoom(sheet, 1.75), pad=14, most=(380, 520))

    def build(self, style: Style) -> Node:
        # Translators: the name of a school class, such as 4B, for the top of a worksheet.
        name = formats.isolated(self._name) if self._name else tr("Add the class’s name")
        text, command = (
            (tr("Open to print"), self._open) if self._saved else (tr("Save"), self._save)
        )
        choices = Column(
            Box(stepper("chapter", "", chapter_title(self._chapter), self._turn), least=(0, 58)),
            Button("name", name, self._ask_name, icon="pencil"),
            Display(Zoom(Text(self._note(), 16, "good" if self._saved else "text", 0.5))).grown(),
            Box(Button("save", text, command, Action.CHECK, primary=True), least=(0, 58)),
            gap=10,
        )
        panel = Box(Panel(choices, 16), least=(0, 340), most=(560, 400)).grown(not style.portrait)
        body = panel if style.large_text else beside(style, self._preview().grown(0.75), panel)
        return titled(self.nav.back, tr("Worksheet"), body)
