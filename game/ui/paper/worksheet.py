"""Safes as one self-contained web page to print, with the answers on a page of their own."""

from collections.abc import Iterator, Mapping
from datetime import date
from html import escape

from game.assets import ASSETS
from game.rules.feedback import feedback
from game.rules.locks import last_try
from game.rules.safe import Safe
from game.rules.variant import Variant
from game.text import formats
from game.text.games import repeats_rule
from game.text.locks import plaque_text
from game.text.safes import safe_title
from game.text.symbols import plain
from game.text.translation import tr, translate, trc
from game.text.worksheet import paper_rule
from game.ui.paper.pieces import Pieces, data_address


def _style() -> str:
    fonts = (
        f'@font-face {{ font-family: "{name}"; src: url({data_address("font/ttf", data)}); }}'
        for name in ("heading", "text")
        for data in [(ASSETS / "fonts" / f"{name}.ttf").read_bytes()]
    )
    return "\n".join([*fonts, (ASSETS / "worksheet.css").read_text("utf-8")])


class _Sheet(Pieces):
    def tag(self, name: str, words: str, style: str = "") -> str:
        return f"<{name}{style and f' class={style}'}>{self.text(words)}</{name}>"

    def head(self, title: str, safes: Mapping[int, Safe]) -> Iterator[str]:
        yield f"<header>{self.tag('h1', title)}{self.tag('p', tr('Name'), 'blank')}</header>"
        yield '<div class="key">'
        if any(safe.locks for safe in safes.values()):
            yield self.tag("p", tr("Work out each code. Read the rule of its lock first."), "task")
        else:
            yield self.tag(
                "p", tr("Only one code fits all the rows of a safe. Work it out."), "task"
            )
        solid, hollow = (
            tr("right symbol, right place"),
            tr("right symbol, wrong place"),
        )
        yield f"<p>{self.pin(solid=True)} {self.text(solid)}</p>"
        yield f"<p>{self.pin(solid=False)} {self.text(hollow)}</p>"
        yield self.tag("p", tr("Pins never say which symbol earned them."))
        yield self.tag("p", tr("Under each slot, cross out what cannot go there."))
        yield "</div>"

    def safe(self, title: str, safe: Safe) -> Iterator[str]:
        variant = safe.variant
        # Translators: how hard the safe is, not a school year or a mark.
        about = f"{tr('Grade {grade}', grade=safe.grade)} · {repeats_rule(variant)}"
        yield f'<section class="safe" style="--slots: {variant.length}">'
        yield f"<header>{self.tag('h2', title)}{self.tag('p', about)}</header>"
        for lock in safe.locks:
            if lock != "plaque":
                yield self.tag("p", paper_rule(lock), "lock")
        if safe.plaque:
            yield self.tag("p", plaque_text(variant, safe.plaque), "plaque")
        for place, row in enumerate(safe.rows, 1):
            pegs, pins = self.code(variant, row.guess), self.clue(variant, row.clue)
            yield f'<div class="row"><small>{place}</small>{pegs}{pins}</div>'
        if safe.lists_codes:
            codes = "".join(self.code(variant, code) for code in last_try.codes(safe.evidence))
            yield f"<div class=codes>{self.tag('p', tr('These codes fit:'))}{codes}</div>"
        yield from self._answer_row(variant, tr("Your guess") if safe.last_try else tr("The code"))
        yield "</section>"

    def _answer_row(self, variant: Variant, words: str) -> Iterator[str]:
        notes = "".join(self.symbol(variant, symbol) for symbol in variant.alphabet)
        slots = f'<span><u></u><span class="notes" aria-hidden="true">{notes}</span></span>'
        yield '<div class="row answer"><small></small>'
        yield f'<span class="code" dir="ltr">{slots * variant.length}</span>'
        yield f"{self.tag('span', words, 'none')}</div>"

    def answer(self, title: str, safe: Safe) -> Iterator[str]:
        variant = safe.variant
        yield f"<div>{self.tag('b', title)}"
        if safe.last_try:
            guess = last_try.good_try(safe.evidence)
            yield self.code(variant, guess)
            yield self.tag("p", tr("This guess works. Each code gives it different pins:"))
            for code in last_try.codes(safe.evidence):
                pins = self.clue(variant, feedback(code, guess))
                yield f"<p class=case>{self.code(variant, code)}{pins}</p>"
        else:
            yield self.code(variant, safe.answer)
        if safe.liar is not None:
            yield self.tag("p", tr("Row {row} was the liar.", row=safe.liar + 1))
        yield "</div>"


def worksheet(
    safes: Mapping[int, Safe], subject: str = "", name: str = "", daily: date | None = None
) -> str:
    """`safes` are by the numbers on their doors. `name` is the class's, if it has been given."""
    sheet, language = _Sheet(), translate.current()
    title = " · ".join(
        filter(None, (subject or trc("mode", "Safes"), name and formats.isolated(name)))
    )
    titled = {safe_title(number, None, daily): safe for number, safe in safes.items()}
    body = [
        *sheet.head(title, safes),
        "<main>",
        *(part for each in titled.items() for part in sheet.safe(*each)),
        '</main><section class="answers">',
        sheet.tag("h1", f"{tr('Answers')} · {title}"),
        *(part for each in titled.items() for part in sheet.answer(*each)),
        "</section>",
    ]
    direction = "rtl" if language.right_to_left else "ltr"
    return "\n".join(
        [
            f'<!DOCTYPE html>\n<html lang="{language.code}" dir="{direction}">',
            '<head><meta charset="utf-8"><meta name="viewport" content="width=device-width">',
            f"<title>{escape(plain(title))}</title><style>{_style()}</style></head><body>",
            sheet.definitions(),
            *body,
            "</body></html>\n",
        ]
    )
