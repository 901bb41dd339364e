"""The words of the safes: their names, their chapters and what each lesson teaches."""

from game.play.safes.campaign import chapters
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


def wrong_answer(variant: Variant, misfit: Misfit) -> str:
    return formats.sentences([tr("Wrong answer."), misfit_text(variant, misfit)])


def stars_words(count: int) -> str:
    return trn("{count} star", "{count} stars", count)
