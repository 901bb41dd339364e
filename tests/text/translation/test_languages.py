import pytest

from game.text.translation import Languages, can_draw, po, tr, translate, trc, trn
from game.text.translation.characters import undrawable
from game.text.translation.languages import FOLDER, NAMES
from game.text.translation.po import PoError

WELSH = r"""msgid ""
msgstr ""
"Language: cy\n"
"X-Language-Name: Cymraeg\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n==2 ? 1 : 2);\n"
"X-Number: 1 234 567,8\n"

"""
FIRST_FREE_LINE = 8


@pytest.fixture
def adding(tmp_path):
    def add(content):
        path = tmp_path / "own.po"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        languages = Languages()
        languages.add(path)
        return languages

    return add


def test_a_file_adds_a_language_and_english_fills_its_gaps(adding):
    messages = r"""
msgid "Row {row}"
msgstr "Rhes "
  "\"{row}\"\n"

msgctxt "verb"
msgid "Check"
msgstr "Gwirio"

#, fuzzy
msgid "Unsure"
msgstr "Ansicr"

msgid "{count} code"
msgid_plural "{count} codes"
msgstr[0] "un cod"
msgstr[1] "dau god"
msgstr[2] "{count} cod"
"""
    languages = adding(("\ufeff" + WELSH + messages).replace("\n", "\r\n"))
    assert languages.names["cy"] == "Cymraeg"
    translate.use(languages.get("cy"))
    assert tr("Row {row}", row=2) == 'Rhes "2"\n'
    assert (trc("verb", "Check"), tr("Check"), tr("Unsure")) == ("Gwirio", "Check", "Unsure")
    counted = [trn("{count} code", "{count} codes", count) for count in (1, 2, 1296)]
    assert counted == ["un cod", "dau god", "1 296 cod"]
    assert trn("{count} row", "{count} rows", 2) == "2 rows"


def test_a_correction_changes_one_wording_and_keeps_the_rest(adding):
    header = 'msgid ""\nmsgstr "Language: de\\n"\n'
    german = adding(f'{header}msgctxt "month alone"\nmsgid "January"\nmsgstr "Jänner"').get("de")
    assert german.messages["month alone", "January"] == ("Jänner",)
    assert german.messages["month alone", "March"] == ("März",)
    assert (german.name, german.number(1296)) == ("Deutsch", "1.296")
    assert Languages().get("de").messages["month alone", "January"] == ("Januar",)


@pytest.mark.parametrize(
    ("message", "line", "cause"),
    [
        ('msgid "A"\nmsgstr "B', 1, "both quotes"),
        ('msgid "A"\nmsgstr "say "B""', 1, "both quotes"),
        ('msgid "A"\nmsgstr "C:\\files"', 1, "backslash"),
        ('msgid "A"\n\nmsgid "B"\nmsgstr "C"', 0, "msgid and msgstr"),
        ('msgid "A"\nmsgstr "B"\nmsgstr "C"', 2, "twice"),
        ('msgid "Row {row}"\nmsgstr "Rhes {rhes}"', 0, "{rhes}"),
        ('msgid "Row {row}"\nmsgstr "Rhes {row"', 0, "braces"),
        ('msgid "Row {row}"\nmsgstr "Rhes {row:d}"', 0, "braces"),
        ('msgid "A"\nmsgid_plural "As"\nmsgstr[0] "B"\nmsgstr[1] "C"', 0, "plural forms"),
        ('msgid "A"\nmsgstr "ไทย"', 0, "U+0E44"),
    ],
)
def test_a_bad_message_is_refused_with_its_line(adding, message, line, cause):
    with pytest.raises(PoError, match=f"own.po, line {FIRST_FREE_LINE + line}: ") as error:
        adding(WELSH + message)
    assert cause in str(error.value)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "no messages"),
        ('msgid "A"\nmsgstr "B"', "Language: nl"),
        (WELSH.replace("Cymraeg", ""), "X-Language-Name"),
        (WELSH.replace("nplurals=3", "nplurals=2"), "Plural-Forms"),
        (WELSH.replace("n==1 ?", "n/0 ?"), "Plural-Forms"),
        (WELSH.replace("567,8", ""), "X-Number"),
        (f"{WELSH}# é".encode("cp1252"), "line 8: this is not UTF-8"),
    ],
)
def test_a_bad_header_is_refused(adding, content, cause):
    with pytest.raises(PoError, match=cause):
        adding(content)


@pytest.mark.parametrize(
    ("wishes", "code"),
    [
        (["de-AT"], "de"),
        (["nl-NL", "fr_CA"], "fr"),
        (["pt-PT"], "pt-BR"),
        (["", "zh-CN"], "zh-Hans"),
        (["en-GB", "de"], "en"),
        (["fi"], "en"),
    ],
)
def test_the_best_language_is_the_first_wish_that_can_be_met(wishes, code):
    assert Languages().best(wishes).code == code


def test_without_english_on_offer_the_first_language_serves():
    languages = Languages()
    languages.offer_only(["FR", "de"])
    assert (list(languages.names), languages.best(["en"]).code) == (["fr", "de"], "fr")


@pytest.mark.parametrize("code", list(NAMES)[1:])
def test_the_reader_agrees_with_babel_on_the_shipped_files(code):
    from babel.messages.pofile import read_po

    with (FOLDER / f"{code}.po").open("rb") as file:
        theirs = [m.string if m.pluralizable else (m.string,) for m in read_po(file) if m.id]
    assert [entry.forms for entry in po.read(FOLDER / f"{code}.po")][1:] == theirs


def test_only_what_a_font_has_can_be_drawn():
    names = "Việt Σοφία Ёжик محمّد می\u200cخواهم דָּנִי प्रिया 髙橋\u3000𠮷田 张伟 陳怡君 김민준"
    assert undrawable(names + "".join(NAMES.values())) is None
    assert not any(map(can_draw, "ก😀\u202e\n\0\ue001\ud800"))
