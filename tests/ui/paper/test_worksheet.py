import re
from html import unescape

import pytest

from game.play.safes.campaign import campaign
from game.rules.feedback import Veil, feedback
from game.rules.locks import last_try
from game.text.translation import translate
from game.text.translation.languages import Language
from game.ui.paper import worksheet


def code(html):
    return "".join(re.findall(r'(?:#peg-|class="digit">)(\d)', html))


@pytest.mark.parametrize("number", [1, 2])
def test_every_row_and_answer_of_a_campaign_is_drawn_as_it_is(number):
    safes = campaign(number)
    page = worksheet(safes)
    sheets, answers = page.split('class="answers"')
    cards = sheets.split('class="safe"')[1:]
    for safe, card, answer in zip(safes.values(), cards, answers.split("<div>")[1:], strict=True):
        rows = re.findall(r'<div class="row">(.*?)</div>', card)
        for row, drawn in zip(safe.rows, rows, strict=True):
            clue, fog = row.clue, row.clue.veil is Veil.FOG
            pins = [drawn.count(f"#{kind}") for kind in ("solid", "hollow", "fog", "rust")]
            shown = [0, 0, clue.total] if fog else [clue.exact, clue.misplaced, 0]
            assert (code(drawn), pins) == (row.guess, [*shown, clue.veil is Veil.RUST])
        assert ("class=plaque" in card) == bool(safe.plaque)
        if safe.last_try:
            guess, codes = code(answer)[: safe.variant.length], last_try.codes(safe.evidence)
            assert len({feedback(each, guess) for each in codes}) == len(codes)
        else:
            assert code(answer) == safe.answer
        assert safe.liar is None or f"Row {safe.liar + 1} was the liar" in answer
    assert set(re.findall(r'href="#(.*?)"', page)) == set(re.findall(r'id="(.*?)"', page))
    assert not re.findall(r'(?:href="|src="|url\()(?!#|data:)', page)


def test_names_and_translations_stay_text():
    attack = '"></title><script>&amp;'
    words = {("", "Answers"): (attack,), ("peg", "circle"): (attack,), ("", "no pins"): (attack,)}
    translate.use(Language("he", "", words, right_to_left=True))
    page = worksheet({1: campaign()[1]}, attack, attack)
    assert ("<script" in page, attack in unescape(page), 'dir="rtl"' in page) == (False, True, True)
