"""The words of the safes: their names, their chapters and what each lesson teaches."""

from datetime import date

from game.play.safes.campaign import chapters
from game.rules.variant import Variant
from game.solver.reasoning.misfit import Misfit
from game.text import formats
from game.text.locks import lock_name
from game.text.reasoning import misfit_text, rule_name
from game.text.translation import tr, trc, trn


def safe_title(door: int | None, level: int | None, daily: date | None = None) -> str:
    if daily:
        return tr("Daily safe")
    if door is None:
        return tr("Level {level}", level=level)
    # Translators: a safe is a strongbox.
    return tr("Safe {number}", number=door)


def chapter_name(chapter: int) -> str:
    name, rules = chapters()[chapter].name, chapters()[chapter].rules
    if name == "what-if-again":
        return trc("rule of reasoning", "What if, again?")
    if name == "mixed":
        return trc("lock", "Two at once")
    return rule_name(rules[0]) if rules else lock_name(name)


def chapter_title(chapter: int) -> str:
    return tr("Chapter {number}: {name}", number=chapter + 1, name=chapter_name(chapter))


def wrong_answer(variant: Variant, misfit: Misfit) -> str:
    return formats.sentences([tr("Wrong answer."), misfit_text(variant, misfit)])


def stars_words(count: int) -> str:
    return trn("{count} star", "{count} stars", count)


def stars_of(won: int, most: int) -> str:
    return tr("Stars: {won} of {most}", won=won, most=most)
