import pytest

from game.text.symbols import PEG_MARKS, picture, plain
from game.text.translation import checks, peg_forms, po, tr
from game.text.translation.languages import Language
from game.text.translation.plurals import Plurals
from game.text.translation.translate import borrowing

SQUARE, STAR, HEART = map(picture, "258")
FRENCH = Language(
    "fr",
    "Français",
    {
        (peg_forms.CONTEXT, "square"): ("un carré / le carré / de carré / du carré",),
        (peg_forms.CONTEXT, "star"): ("une étoile / l’étoile / d’étoile / de l’étoile",),
        (peg_forms.CONTEXT, "heart"): ("cœur",),
        ("list", "{items} and {last}"): ("{items} et {last}",),
        ("", "It has {pegs}."): ("Il contient {pegs}.",),
        ("", "It lacks {pegs}."): ("Il ne contient pas {pegs:3}.",),
        ("", "{peg} in slot 1"): ("{peg} en case 1",),
    },
)


@pytest.mark.parametrize(
    ("message", "pegs", "said"),
    [
        ("It has {pegs}.", f"{SQUARE} {STAR}", "Il contient un carré et une étoile."),
        ("It lacks {pegs}.", SQUARE, "Il ne contient pas de carré."),
        ("It lacks {pegs}.", STAR, "Il ne contient pas d’étoile."),
        ("It lacks {pegs}.", HEART, "Il ne contient pas cœur."),
        ("It lacks {pegs}.", "12", "Il ne contient pas 12."),
    ],
)
def test_speech_names_a_peg_in_the_form_that_the_translation_picks(message, pegs, said):
    with borrowing(FRENCH):
        assert plain(tr(message, pegs=pegs)) == said


def test_the_form_reaches_a_peg_inside_a_phrase_and_the_screen_still_draws_it():
    with borrowing(FRENCH):
        text = tr("It lacks {pegs}.", pegs=tr("{peg} in slot 1", peg=STAR))
        assert plain(text) == "Il ne contient pas d’étoile en case 1."
    assert "".join(PEG_MARKS.get(each, each) for each in text) == "Il ne contient pas 5 en case 1."


@pytest.mark.parametrize(
    ("key", "text", "good"),
    [
        (("", "{pegs} {row}"), "{pegs:4} {row}", True),
        (("", "{pegs} {row}"), "{pegs:5} {row}", False),
        (("", "{pegs} {row}"), "{pegs:>9} {row}", False),
        (("", "{pegs} {row}"), "{pegs:{row}} {row}", False),
        (("", "{pegs} {row}"), "{pegs} {row:2}", False),
        ((peg_forms.CONTEXT, "star"), "a", True),
        ((peg_forms.CONTEXT, "star"), "a / b / c / d", True),
        ((peg_forms.CONTEXT, "star"), "a / b", False),
        ((peg_forms.CONTEXT, "star"), "a / / c / d", False),
    ],
)
def test_a_form_that_could_not_be_said_is_refused(key, text, good):
    entry = po.Entry(1, key, "", (text,), fuzzy=False)
    assert (checks.fault("", entry, Plurals()) is None) == good
