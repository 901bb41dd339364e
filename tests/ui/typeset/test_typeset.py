import random
import re

import pygame
import pytest
from fontTools.ttLib import TTFont

from game.assets import ASSETS
from game.rules.variant import DIGITS
from game.text import formats
from game.text.symbols import code_words, plain
from game.text.translation import Languages, translate
from game.text.translation.characters import in_font
from game.text.translation.languages import Language
from game.ui import typeset
from game.ui.typeset import Face
from game.ui.typeset.fonts import files
from game.ui.typeset.spans import MISSING, PEG, levels, spans

WHITE = (255, 255, 255)


@pytest.fixture(autouse=True)
def started(driver):
    """Fonts and pegs need SDL."""


def face(code="en", *, heading=False):
    translate.use(Languages().get(code))
    return Face(20, heading)


def seen(text, face):
    """The characters from left to right."""
    return "".join(span.text[:: -1 if span.right_to_left else 1] for span in spans(text, face))


def test_the_table_says_what_the_fonts_hold():
    for file in {*files(face()), *files(face(heading=True))}:
        assert in_font(file) == set(map(chr, TTFont(ASSETS / "fonts" / file).getBestCmap()))


def test_levels_come_one_for_each_character():
    assert levels("aש 1日", right_to_left=False) == [0, 1, 1, 2, 0]


def test_a_name_never_reorders_the_text_around_it():
    assert seen(f"{formats.isolated('אב')} 12 - 3", face()) == "בא 12 - 3"
    assert seen(f"אב {formats.isolated('ANA')} 12", face("ar")) == "12 ANA בא"


def test_a_code_reads_from_the_left_in_arabic():
    arabic = face("ar")
    assert seen(f"رمز {formats.code('1 2 3 4')}", arabic).split() == [*"1234", "زمر"]


@pytest.mark.parametrize(
    "name", ["Việt", "Σοφία", "محمد", "דני", "प्रिया", "张伟", "髙橋", "김민준"]
)
@pytest.mark.parametrize("heading", [False, True])
def test_a_name_is_set_in_one_font_that_has_it(name, heading):
    (span,) = spans(name, face(heading=heading))
    assert set(name) <= in_font(span.file)


def test_ideographs_take_the_forms_of_the_language():
    assert [spans("骨", face(code))[0].file for code in ("ja", "zh-Hans")] == [
        *("japanese.otf", "chinese.otf")
    ]


@pytest.mark.parametrize("word", ["سسسس", "क्ष"])
def test_letters_are_joined(word):
    apart = sum(typeset.measure(letter, face()) for letter in word if letter.isalpha())
    assert typeset.measure(word, face()) < 0.8 * apart


def test_a_peg_is_drawn_in_its_own_colours():
    assert [span.file for span in spans("no \ue001circle", face())] == ["text.ttf", PEG, "text.ttf"]
    image = typeset.render("\ue001", face(), WHITE)
    red, _, blue, _ = image.get_at((image.width // 2, typeset.middle("\ue001", face())))
    assert red > blue + 80


@pytest.mark.parametrize("text", ["H", "HÄ", "HЖ", "Hأَ"])
def test_every_line_knows_the_middle_of_its_capitals(text):
    heading = face(heading=True)
    image = typeset.render(text, heading, WHITE)
    letter = image.subsurface((0, 0, typeset.measure("H", heading) - 1, image.height))
    assert abs(letter.get_bounding_rect(128).centery - typeset.middle(text, heading)) <= 1


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("one two\nthree", ("one", "two", "three")),
        ("です。カタカナ", ("で", "す。", "カタカナ")),
        ("看第3行", ("看", "第3行")),
        ("한국어 이름", ("한국어", "이름")),
        ("Zahlen\xadschloss 1–8 a\xa0b", ("Zahlen-", "schloss", "1–8", "a\xa0b")),
        ("not in slot 3, so 4 fit", ("not", "in", "slot 3,", "so", "4", "fit")),
        ("в ряду 1, 2, 3.", ("в", "ряду 1,", "2,", "3.")),
    ],
)
def test_lines_break_where_the_script_allows(text, lines):
    assert typeset.wrap(text, face(), 1) == lines


@pytest.mark.parametrize(
    ("code", "lines"),
    [
        ("ja", ("この暗号、", "解けるかな？")),
        ("ja", ("ふうとうのまどに", "数が出ます")),
        ("zh-Hans", ("四个方形就获胜。", "可以质疑")),
    ],
)
def test_centred_text_without_spaces_breaks_between_phrases(code, lines):
    text, chosen = "".join(lines), face(code)
    assert typeset.balanced(text, chosen, typeset.measure(text, chosen) - 1) == lines


def test_a_full_stop_suits_the_script():
    assert formats.sentences(["图案可以重复", "One", "Two!"]) == "图案可以重复。 One. Two!"


def test_each_wrapped_line_keeps_the_direction_of_its_paragraph():
    arabic = face("ar")
    *_, last = typeset.wrap(f"فاز {formats.isolated('ANA BO')}!", arabic, 1)
    assert seen(last, arabic) == "!BO"


def test_capitals_follow_the_language_and_spare_names():
    assert (
        typeset.capitals(f"{formats.isolated('Zoë')} heißt νίκη") == "\u2068Zoë\u2069 HEISST ΝΙΚΗ"
    )
    translate.use(Language("tr", "Türkçe", {("", "Done: {title}"): ("bitti: {title}",)}))
    assert typeset.capitals("bitti: Picture title") == "BİTTİ: PICTURE TITLE"


def test_any_text_can_be_measured_wrapped_and_drawn():
    rng = random.Random(1)
    alphabet = "aÄ 1(\n\t\0\xad\u0301\u064e\u093f\u200b\u200c\u200f\u202e\u2066\u2068\u2069\u2029"
    alphabet += "\ufe0f\ue001\ud800שمक日한😀"
    for _ in range(400):
        text, chosen = "".join(rng.choices(alphabet, k=5)), face(rng.choice(["en", "ar"]))
        for line in typeset.wrap(text, chosen, 30):
            assert isinstance(typeset.render(line, chosen, WHITE), pygame.Surface)
    assert plain(seen("a😀", face())) == f"a{MISSING}"


def test_a_spoken_code_of_digits_reads_from_the_left_in_arabic():
    arabic = face("ar")
    assert re.findall(r"\d", seen(f"رمز {code_words(DIGITS, '5246')}", arabic)) == [*"5246"]


def test_japanese_sentences_are_set_with_no_space_between():
    assert seen("はい。 いいえ。", face("ja")) == "はい。いいえ。"
