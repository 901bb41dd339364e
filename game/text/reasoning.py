"""The reasoner's steps in words: a caption for the eye, and the whole step for the ear."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from game.rules.feedback import Clue
from game.rules.variant import Variant
from game.solver.reasoning.grid import Fact
from game.solver.reasoning.misfit import Clash, Misfit
from game.solver.reasoning.rules import Rule
from game.solver.reasoning.steps import Case, Step
from game.text import captions, formats, lock_captions
from game.text.games import clue_words, row_words
from game.text.locks import plaque_text
from game.text.symbols import code_words
from game.text.translation import tr, trc, trn


def rule_name(rule: Rule) -> str:
    """Rules that are two sides of one idea share a name."""
    match rule:
        case Rule.NO_PINS:
            return trc("rule of reasoning", "Cross out a whole row")
        case Rule.NO_SOLIDS:
            return trc("rule of reasoning", "All in the wrong place")
        case Rule.SOLIDS_FORCED:
            return trc("rule of reasoning", "Only these can be right")
        case Rule.SOLIDS_FOUND:
            return trc("rule of reasoning", "Already explained")
        case Rule.ALL_PINS | Rule.PINS_FOUND | Rule.PINS_FORCED:
            return trc("rule of reasoning", "Count what is in")
        case Rule.MISSING_FOUND | Rule.MISSING_FORCED:
            return trc("rule of reasoning", "Count what is missing")
        case Rule.ONLY_PLACE | Rule.ALL_PLACED:
            return trc("rule of reasoning", "Find its place")
        case Rule.CODE_FULL | Rule.CODE_FORCED | Rule.EMPTY_SLOT:
            return trc("rule of reasoning", "Fill every slot")
        case Rule.ONE_CHANGE | Rule.SOLIDS_COMPARED | Rule.PINS_COMPARED:
            return trc("rule of reasoning", "Compare two rows")
        case Rule.ADDED_FOUND | Rule.ADDED_FORCED:
            return trc("rule of reasoning", "Add two rows")
        case Rule.SUPPOSE:
            return trc("rule of reasoning", "What if?")
        case Rule.CASES:
            return trc("rule of reasoning", "Try each case")
        case Rule.PLAQUE_SAYS | Rule.PLAQUE_SLOTS | Rule.PLAQUE_TWICE | Rule.PLAQUE_ORDER:
            return trc("rule of reasoning", "Read the plaque")
        case Rule.LIAR:
            return trc("rule of reasoning", "Find the liar")
        case Rule.CODES_LEFT:
            return trc("rule of reasoning", "List the codes")
        case Rule.TOO_ALIKE | Rule.TELL_APART | Rule.NAME_IT:
            return trc("rule of reasoning", "Tell them apart")


def where_to_look(step: Step) -> str:
    """The gentlest hint: it gives nothing away."""
    if step.plaque and not step.rows:
        return tr("Look at the plaque.")
    if not step.rows:
        return tr("Look at what you already know.")
    rows = formats.listed([formats.number(row + 1) for row in step.rows])
    return trn("Look at row {rows}.", "Look at rows {rows}.", len(step.rows), rows=rows)


def caption(step: Step) -> str:
    """Why, in at most 20 words. What is only supposed says "would"."""
    return formats.sentence(_why(step))


def _why(step: Step) -> str:
    if step.rule in lock_captions.RULES:
        return lock_captions.caption(step)
    if step.spare < 0:
        return captions.broken(step)
    if step.rule is Rule.CASES:
        return captions.question(step)
    if step.rule is Rule.SUPPOSE:
        return captions.what_if(step)
    return captions.supposed(step) if step.imagined else captions.fact(step)


def case_caption(case: Case) -> str:
    if case.chain:
        return caption(case.chain[-1])
    if case.clue:
        return tr("It would give {clue}.", clue=clue_words(case.start.variant, case.clue))
    return tr("This one fits.") if case.start.code == case.slots else tr("Only this is left.")


def spoken(step: Step) -> str:
    """The caption, with all that the picture shows."""
    return formats.sentences([*lit_words(step), caption(step), *outcome_words(step)])


def lit_words(step: Step) -> Iterator[str]:
    """The rows and pegs that a step lights. A "what if?" names its own as it goes."""
    variant = step.before.variant
    if step.plaque:
        yield plaque_text(variant, step.plaque)
    if step.guess:
        yield tr("The guess: {guess}.", guess=code_words(variant, step.guess))
    for seen in step.evidence if step.rule is not Rule.SUPPOSE else ():
        yield row_words(variant, seen.row, seen.played)
        if len(seen.pegs) < variant.length:
            pegs = [Fact(seen.played.guess[slot], slot) for slot in sorted(seen.pegs)]
            yield tr("Look at {pegs}.", pegs=_things(variant, pegs))


def outcome_words(step: Step) -> Iterator[str]:
    """How each case that fails plays out, and then the marks that land."""
    for case in step.cases:
        if case.chain:
            yield formats.sentences(_case_words(step, case))
        elif step.rule is not Rule.CASES:
            code = code_words(step.before.variant, case.slots)
            yield formats.sentences([code, case_caption(case)])
    yield from _conclusion(step)


def supposition(case: Case) -> str:
    if case.trusted:
        rows = formats.listed([formats.number(row + 1) for row in case.trusted])
        return trn(
            "What if row {rows} were true?",
            "What if rows {rows} were true?",
            len(case.trusted),
            rows=rows,
        )
    things = _things(case.start.variant, case.supposed)
    if all(fact.holds for fact in case.supposed):
        return tr("What if the code had {pegs}?", pegs=things)
    return tr("What if the code did not have {pegs}?", pegs=things)


def opening(step: Step, case: Case) -> str:
    """A case's first caption. To choose some of a row's symbols is to drop the others."""
    if step.ask and step.evidence:
        return captions.these_alone(step, (*step.known, *case.supposed))
    return supposition(case)


def _case_words(step: Step, case: Case) -> Iterator[str]:
    if step.rule is not Rule.SUPPOSE:
        yield supposition(case)
    for link in case.chain[:-1]:
        if link.rows or link.plaque:
            yield where_to_look(link)
        yield from (caption(link), *outcome_words(link))
    yield from (case_caption(case), tr("That cannot be."))


def wrong_mark_text(variant: Variant, mark: Fact, alone: bool) -> str:
    things = _things(variant, [mark])
    if not alone:
        return tr("No code fits all your notes together. Check the mark for {pegs}.", pegs=things)
    if mark.holds:
        return tr("Check your notes: the code cannot have {pegs}.", pegs=things)
    return tr("Check your notes: the code must have {pegs}.", pegs=things)


def misfit_text(variant: Variant, misfit: Misfit) -> str:
    if misfit.clash is Clash.PLAQUE:
        return tr("If that were the code, the plaque would be wrong.")
    row = misfit.rows[0] + 1
    if misfit.clash is Clash.LIARS:
        return tr(
            "If that were the code, rows {first} and {second} would both be lying.",
            first=row,
            second=misfit.rows[1] + 1,
        )
    if misfit.clash is Clash.TRIED:
        return tr("That cannot be the code: it was tried in row {row}.", row=row)
    if misfit.clue == Clue(0, 0) and not variant.shapes:
        return tr("If that were the code, row {row} would show no pins.", row=row)
    if misfit.clue is not None:
        return tr(
            "If that were the code, row {row} would show {clue}.",
            row=row,
            clue=clue_words(variant, misfit.clue),
        )
    if misfit.clash is Clash.ALONE:
        return tr("This cannot fit row {row}, however you fill the rest.", row=row)
    return tr("This cannot fit row {row} as well as the rows before it.", row=row)


def _things(variant: Variant, facts: Sequence[Fact]) -> str:
    """A list of symbols, each with its slot or with how often it comes."""
    items = []
    for (each, slot), alike in groupby(facts, lambda fact: (fact.symbol, fact.slot)):
        name, counts = captions.name(variant, each), [fact.count for fact in alike]
        # Translators: it goes into the {pegs} of other messages, which pick its form.
        if slot is not None:
            item = tr("{peg} in slot {slot}", peg=name, slot=slot + 1)
        elif counts == [1]:
            item = name
        else:
            item = trn(
                "{peg} at least {count} time",
                "{peg} at least {count} times",
                counts[-1],
                peg=name,
            )
        items.append(item)
    return formats.listed(items)


def _limit(step: Step, fact: Fact) -> str:
    peg, most = captions.name(step.before.variant, fact.symbol), fact.count - 1
    # Translators: the code may not have it at all.
    if step.imagined:
        return trn(
            "The code would have {peg} once at most.",
            "The code would have {peg} {count} times at most.",
            most,
            peg=peg,
        )
    return trn(
        "The code has {peg} once at most.",
        "The code has {peg} {count} times at most.",
        most,
        peg=peg,
    )


def _conclusion(step: Step) -> Iterator[str]:
    variant, facts = step.before.variant, step.facts
    if step.rule is Rule.CODES_LEFT:
        return
    # A slot that has come down to one symbol is worth a word, whatever the rule was about.
    filled = [f for f in step.learned if f.holds and f.slot is not None and f not in facts]
    present = _things(variant, [*(f for f in facts if f.holds), *filled])
    fewest = {(f.symbol, f.slot): f for f in reversed(facts) if not f.holds}
    denied = [*reversed(fewest.values())]
    absent = _things(variant, [fact for fact in denied if fact.count == 1])
    if step.imagined:
        if absent:
            yield tr("That would rule out {pegs}.", pegs=absent)
        if present:
            yield tr("The code would have {pegs}.", pegs=present)
    else:
        if absent and step.rule is not Rule.ALL_PINS:
            yield tr("That rules out {pegs}.", pegs=absent)
        if present:
            yield tr("So the code has {pegs}.", pegs=present)
    # Limits come last, or the "That" and the "So" above would seem to follow from them.
    if step.rule is not Rule.ALL_PINS:
        yield from (_limit(step, fact) for fact in denied if fact.count > 1)
