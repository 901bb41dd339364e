import pytest

from game.text.translation import Languages, po
from game.text.translation.languages import TEMPLATE
from scripts.harness.pseudo import escaped, pseudo_language
from scripts.make_languages import TRANSLATED, check
from scripts.translation.catalogue import Catalogue, faults
from scripts.translation.extract import Message, extract


def test_every_message_in_the_source_can_be_translated():
    assert extract()[1] == []


def test_the_template_holds_every_message():
    assert {entry.key for entry in po.read(TEMPLATE)} - {("", "")} == set(extract()[0])


@pytest.mark.parametrize("code", TRANSLATED)
def test_every_message_is_translated(code):
    assert [message.key for message in Catalogue(code).untranslated] == []


@pytest.mark.parametrize("code", TRANSLATED)
def test_every_place_and_plural_form_is_filled_and_can_be_drawn(code):
    assert list(check(code)) == []


@pytest.mark.parametrize(
    ("code", "forms", "good"),
    [
        ("de", ("ein Code in {row}", "{count} Codes in {row}"), True),
        ("de", ("{count} Code", "{count} Codes in {row}"), False),
        ("de", ("{count} Codes in {row}",), False),
        # The first Russian form is for 21 too, so it must show the number.
        ("ru", ("один {row}", "{count} {row}", "{count} {row}"), False),
    ],
)
def test_a_translation_must_fill_its_places(code, forms, good):
    message = Message(("", "{count} code in {row}"), "{count} codes in {row}")
    assert (not list(faults(message, forms, Languages().get(code)))) == good


def test_the_pseudo_language_shows_up_what_went_through_no_catalogue():
    (month,) = pseudo_language().messages["month alone", "January"]
    assert len(month) > len("January")
    assert escaped(f"{month} \u2068ANA\u2069 wins 1,296") == ["wins", "1,296"]


def test_a_translator_is_told_what_each_place_holds():
    messages = extract()[0]
    assert "{peg}: PEG picture" in " ".join(messages["", "Shine it on {peg}"].notes)
    assert "{first} {second}: a player's name" in messages["", "{first} against {second}"].notes


def test_a_note_of_several_lines_reaches_the_translator_whole():
    (note,) = extract()[0]["peg in a sentence", "heart"].notes
    assert note.startswith("said in place of a picture.")
    assert note.endswith("Keep one order for all.")
