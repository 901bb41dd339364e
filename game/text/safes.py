"""The words of the safes: their names, their chapters and what each lesson teaches."""

from game.play.safes.campaign import chapters
from game.play.safes.questions import Question
from game.rules.variant import Variant
from game.solver.reasoning.misfit import Misfit
from game.text import formats
from game.text.reasoning import misfit_text, rule_name
from game.text.translation import tr, trc, trn


def safe_title(door: int | None, level: int | None) -> str:
    if door is None:
        return tr("Level {level}", level=level)
    # Translators: a safe is a strongbox.
    return tr("Safe {number}", number=door)


def chapter_name(chapter: int) -> str:
    if chapters()[chapter].name == "what-if-again":
        return trc("rule of reasoning", "What if, again?")
    return rule_name(chapters()[chapter].rules[0])


def chapter_title(chapter: int) -> str:
    return tr("Chapter {number}: {name}", number=chapter + 1, name=chapter_name(chapter))


def chapter_idea(chapter: int) -> str:
    return {
        "nothing-right": tr(
            "Only one code fits all these rows, and you can work it out. "
            "Start with a row that has no pins: none of its symbols is in the code."
        ),
        "nothing-in-place": tr(
            "A hollow pin means a right symbol in the wrong slot. "
            "So a row with only hollow pins shows where its symbols cannot go. "
            "A pin in every hole means that all its symbols are right."
        ),
        "already-explained": tr(
            "Each solid pin belongs to one symbol. "
            "Once you know which symbols earned them, the rest of that row is out of place."
        ),
        "count-in": tr(
            "Add up a row’s pins, solid and hollow. That many of its symbols are in the code, "
            "no more and no fewer."
        ),
        "count-missing": tr(
            "Count a row’s empty holes. The code has that many symbols that the row did not find."
        ),
        "compare": tr(
            "Look for two rows that are nearly the same. "
            "Any change in their pins must come from the symbols that changed."
        ),
        "what-if": tr(
            "Stuck? Pretend that something is true, and follow it. "
            "If it breaks a row, it must be false."
        ),
        "what-if-again": tr(
            "One “what if” may not be enough. Note what it proved, and then try another."
        ),
    }[chapters()[chapter].name]


def question_text(question: Question) -> str:
    if question.slot is None:
        if question.holds:
            return tr("Pick a symbol that must be in the code.")
        return tr("Pick a symbol that cannot be in the code.")
    if question.holds:
        return tr("Pick the symbol that goes in slot {slot}.", slot=question.slot + 1)
    return tr("Pick a symbol that cannot be in slot {slot}.", slot=question.slot + 1)


def wrong_answer(variant: Variant, misfit: Misfit) -> str:
    return formats.sentences([tr("Wrong answer."), misfit_text(variant, misfit)])


def stars_words(count: int) -> str:
    return trn("{count} star", "{count} stars", count)
