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


def headed(code, *more):
    return 'msgid ""\nmsgstr ""\n' + "".join(f'"{it}\\n"\n' for it in (f"Language: {code}", *more))


def hours(*forms):
    numbered = "".join(f'msgstr[{index}] "{form}"\n' for index, form in enumerate(forms))
    return 'msgid "{count} hour"\nmsgid_plural "{count} hours"\n' + numbered


BACK = 'msgid "Back"\nmsgstr "Retour!"\n'


@pytest.fixture
def own(tmp_path):
    def write(content):
        path = tmp_path / "own.po"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


@pytest.fixture
def adding(own):
    def add(*contents):
        languages = Languages()
        for content in contents:
            assert languages.add(own(content)) == []
        return languages

    return add


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_file_adds_a_language_and_english_fills_its_gaps(adding, newline):
    messages = r"""
msgid "Row {row}"
msgstr "Rhes "
  "\"{row}\"\n"

#, fuzzy
#~ msgid "Gone"
msgctxt "month alone"
msgid "May"
msgstr "Mai"

#, fuzzy
#, python-brace-format
msgid "Back"
msgstr "Ansicr"

"""
    content = "\ufeff" + WELSH + messages + hours("un awr", "dwy awr", "{count} awr")
    languages = adding(content.replace("\n", newline))
    assert languages.names["cy"] == "Cymraeg"
    translate.use(languages.get("cy"))
    assert tr("Row {row}", row=2) == 'Rhes "2"\n'
    assert (trc("month alone", "May"), tr("May"), tr("Back")) == ("Mai", "May", "Back")
    counted = [trn("{count} hour", "{count} hours", count) for count in (1, 2, 1296)]
    assert counted == ["un awr", "dwy awr", "1 296 awr"]
    assert trn("{count} row", "{count} rows", 2) == "2 rows"


@pytest.mark.parametrize("code", NAMES)
def test_a_files_plural_rule_governs_its_own_messages_alone(adding, code):
    def minutes():
        return [trn("{count} minute", "{count} minutes", n) for n in (0, 1, 2, 5, 21, 10**6)]

    translate.use(Languages().get(code))
    before = minutes()
    rule = "Plural-Forms: nplurals=2; plural=(n > 1);"
    languages = adding(headed(code, rule) + hours("{count} a", "{count} b"), headed(code) + BACK)
    translate.use(languages.get(code))
    assert [trn("{count} hour", "{count} hours", n) for n in (0, 1, 2)] == ["0 a", "1 a", "2 b"]
    assert (minutes(), tr("Back")) == (before, "Retour!")


@pytest.mark.parametrize(
    ("header", "code"),
    [
        (headed("de_DE", "X-Language-Name: Deutsch"), "de"),
        (headed("de_AT.UTF-8"), "de"),
        (headed("en_GB"), "en"),
        (headed("zh_CN"), "zh-Hans"),
        (headed("de_AT", "X-Language-Name: Österreichisch"), "de-AT"),
    ],
)
def test_a_regions_file_builds_on_its_language(adding, header, code):
    languages, base = adding(header + BACK), Languages().best([code])
    assert list(languages.names) == list(dict.fromkeys([*NAMES, code]))
    assert languages.get(code).messages == {**base.messages, ("", "Back"): ("Retour!",)}
    assert languages.get(code).thousands == base.thousands


@pytest.mark.parametrize(
    ("code", "more", "mirrored"),
    [
        ("he", "", True),
        ("fa_IR", "X-Direction: ", True),
        ("az_Arab", "", True),
        ("sd_Deva", "", False),
        ("he", "X-Direction: LTR", False),
        ("nl", "", False),
    ],
)
def test_a_new_language_runs_the_way_that_its_script_does(adding, code, more, mirrored):
    language = adding(headed(code, "X-Language-Name: New", more)).best([code])
    assert (language.name, language.right_to_left) == ("New", mirrored)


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
    ],
)
def test_a_file_that_cannot_be_parsed_is_refused_with_the_line(adding, message, line, cause):
    with pytest.raises(PoError, match=f"own.po, line {FIRST_FREE_LINE + line}: ") as error:
        adding(WELSH + message)
    assert cause in str(error.value)


BAD_MESSAGES = {
    "{rhes}": 'msgid "Row {row}"\nmsgstr "Rhes {rhes}"',
    "braces must": 'msgid "Row {row}"\nmsgstr "Rhes {row"',
    "braces": 'msgid "Row {row}"\nmsgstr "Rhes {row!r}"',
    "only a place for pegs": 'msgid "Row {row}"\nmsgstr "Rhes {row:2}"',
    "leaves out {row}": 'msgid "Row {row}"\nmsgstr "Rhes"',
    "leaves out {count}": hours("un", "dwy", "llawer"),
    "plural forms": hours("un", "{count}"),
    "has no plural": 'msgid "Language"\nmsgid_plural "As"\nmsgstr[0] "B"\nmsgstr[1] "C"',
    "needs msgid_plural": 'msgid "{count} hour"\nmsgstr "{count} awr"',
    "U+0E44": 'msgid "Language"\nmsgstr "ไทย"',
    "characters long": 'msgid "Language"\nmsgstr "a' + "\u0301\u0316" * 100_000 + '"',
    "no such message": 'msgid "Lnaguage"\nmsgstr "Iaith"',
}


@pytest.mark.parametrize("cause", BAD_MESSAGES)
def test_a_bad_message_is_named_with_its_line_and_costs_only_itself(own, cause):
    languages = Languages()
    (error,) = languages.add(own(f"{WELSH}{BAD_MESSAGES[cause]}\n{BACK}"))
    assert f"own.po, line {FIRST_FREE_LINE}: " in str(error)
    assert cause in str(error)
    assert list(languages.get("cy").messages) == [("", "Back")]


def test_a_rule_that_fails_for_a_number_that_was_not_tried_raises_nothing(adding):
    rule = "Plural-Forms: nplurals=2; plural=(n == 70 * 70 ? 7 : n != 1);"
    translate.use(adding(headed("en", rule) + hours("{count} a", "{count} b")).get("en"))
    assert trn("{count} hour", "{count} hours", 4900) == "4,900 b"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "no messages"),
        ('msgid "A"\nmsgstr "B"', "Language: nl"),
        (WELSH.replace("Cymraeg", ""), "X-Language-Name"),
        (WELSH.replace("nplurals=3", "nplurals=2"), "Plural-Forms"),
        (WELSH.replace("n==1 ?", "n/0 ?"), "Plural-Forms"),
        (WELSH.replace("n==1 ?", "n>=1000 ? 3 : n==1 ?"), "line 5: Plural-Forms"),
        (WELSH.replace("n==1 ?", "n==1296 ? 3 : n==1 ?"), "line 5: Plural-Forms"),
        (WELSH.replace("Cymraeg", "C" * 41), "line 4: X-Language-Name"),
        (headed("zh_TW"), "X-Language-Name"),
        pytest.param(WELSH + "#" * 2_000_000, "over 2 MB", id="huge"),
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
        (["zh_TW.UTF-8", "en"], "en"),
        (["zh-HK"], "en"),
        (["zh-Hans-HK"], "zh-Hans"),
        (["de_DE@euro"], "de"),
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
