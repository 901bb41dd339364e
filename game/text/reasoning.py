"""The reasoner's steps in words: what the row says, why that settles something, and what."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from unicodedata import east_asian_width

from game.rules.feedback import Clue, Row
from game.rules.variant import Variant
from game.solver.reasoning.grid import Fact
from game.solver.reasoning.misfit import Clash, Misfit
from game.solver.reasoning.rules import ON_SOLIDS, Rule
from game.solver.reasoning.steps import Step
from game.text import formats
from game.text.games import clue_words
from game.text.symbols import symbol, symbol_list
from game.text.translation import tr, trc, trn

_OF_MISSING = {Rule.MISSING_FOUND, Rule.MISSING_FORCED, Rule.ADDED_FOUND, Rule.ADDED_FORCED}
_PAGE_LETTERS = 170
_COMPARED = {Rule.SOLIDS_COMPARED, Rule.PINS_COMPARED}
_FOUND = {Rule.SOLIDS_FOUND, Rule.PINS_FOUND, Rule.MISSING_FOUND, Rule.ADDED_FOUND}
_FORCED = {Rule.SOLIDS_FORCED, Rule.PINS_FORCED, Rule.MISSING_FORCED, Rule.ADDED_FORCED}


def rule_name(rule: Rule) -> str:
    """Rules that are two sides of one idea share a name."""
    match rule:
        case Rule.NO_PINS:
            return trc("rule of reasoning", "Cross out a whole row")
        case Rule.NO_SOLIDS:
            return trc("rule of reasoning", "All in the wrong slots")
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


def where_to_look(step: Step) -> str:
    """The gentlest hint: it gives nothing away."""
    if not step.rows:
        return tr("Look at what you already know.")
    rows = formats.listed([formats.number(row + 1) for row in sorted(step.rows)])
    return trn("Look at row {rows}.", "Look at rows {rows}.", len(step.rows), rows=rows)


def step_text(rows: Sequence[Row], step: Step) -> str:
    """The whole step; a supposition comes with its chain."""
    return " ".join(text for _, text in pages(rows, step))


def lesson_texts(rows: Sequence[Row], step: Step) -> tuple[str, str]:
    """What a pupil is told before being asked for the step's conclusion, and what after."""
    if step.supposed:
        asked = _what_if(step.before.variant, step.supposed), tr("That cannot be.")
        return " ".join(asked), " ".join(_conclusion(step))
    before, after = [*_reason(rows, step)], list[str]()
    if step.rule in _FORCED:
        # What is left is the answer itself.
        before, after = [before[0], tr("The notes show what is still possible.")], before[1:]
    elif step.rule in _COMPARED:
        before, after = before[:2], before[2:]
    return " ".join(before), " ".join((*after, *_conclusion(step)))


def _what_if(variant: Variant, supposed: Fact) -> str:
    things = _things(variant, [supposed], at_least=True)
    if supposed.holds:
        return tr("What if the code had {things}?", things=things)
    return tr("What if the code did not have {things}?", things=things)


def _letters(text: str) -> int:
    """A Chinese or Japanese character takes the room of two."""
    return sum(2 if east_asian_width(each) in ("W", "F") else 1 for each in text)


def _paged(sentences: Sequence[str]) -> list[str]:
    """As many whole sentences to a page as can be taken in at once."""
    texts = [sentences[0]]
    for sentence in sentences[1:]:
        if _letters(texts[-1] + sentence) < _PAGE_LETTERS:
            texts[-1] += f" {sentence}"
        else:
            texts.append(sentence)
    return texts


def pages(rows: Sequence[Row], step: Step) -> list[tuple[Step, str]]:
    """The step a little at a time, each text with the step whose evidence it is about."""
    if step.supposed is None:
        return [(step, text) for text in _paged((*_reason(rows, step), *_conclusion(step)))]
    variant, first = step.before.variant, step.chain[0]
    opening = [_what_if(variant, step.supposed)]
    opening += _leaves(variant, first.before.since(step.before), [step.supposed])
    closing = [tr("That cannot be."), *_conclusion(step)]
    links = [page for link in step.chain for page in pages(rows, link)]
    return [(step, " ".join(opening)), *links, (step, " ".join(closing))]


def wrong_mark_text(variant: Variant, mark: Fact) -> str:
    things = _things(variant, [mark], at_least=True)
    if mark.holds:
        return tr("Check your notes: the code cannot have {things}.", things=things)
    return tr("Check your notes: the code must have {things}.", things=things)


def misfit_text(variant: Variant, misfit: Misfit) -> str:
    row = misfit.row + 1
    if misfit.clash is Clash.TRIED:
        return tr("That cannot be the code: it was tried in row {row}.", row=row)
    if misfit.clue == Clue(0, 0) and not variant.digits:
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


def _name(variant: Variant, each: str) -> str:
    """A bare digit would read as a count."""
    return tr("digit {digit}", digit=each) if variant.digits else symbol(variant, each)


def _things(variant: Variant, facts: Sequence[Fact], *, at_least: bool = False) -> str:
    """A list of symbols, each with its slot or with how often it comes."""
    items = []
    for (each, slot), alike in groupby(facts, lambda fact: (fact.symbol, fact.slot)):
        name, counts = _name(variant, each), [fact.count for fact in alike]
        # Translators: these are the items of the lists called {things}.
        if slot is not None:
            item = tr("{symbol} in slot {slot}", symbol=name, slot=slot + 1)
        elif counts == [1]:
            item = name
        elif at_least:
            item = trn(
                "{symbol} at least {count} time",
                "{symbol} at least {count} times",
                counts[-1],
                symbol=name,
            )
        elif counts[0] == 1:
            item = trn("{symbol} {count} time", "{symbol} {count} times", len(counts), symbol=name)
        else:
            item = trn(
                "{symbol} {count} more time",
                "{symbol} {count} more times",
                len(counts),
                symbol=name,
            )
        items.append(item)
    return formats.listed(items)


def _conclusion(step: Step) -> Iterator[str]:
    variant = step.before.variant
    present = [fact for fact in step.facts if fact.holds]
    absent = [fact for fact in step.facts if not fact.holds and fact.count == 1]
    if step.rule is Rule.ALL_PINS and step.facts:
        yield tr("The code has just those symbols, and no others.")
    else:
        if present:
            yield tr("So the code has {things}.", things=_things(variant, present, at_least=True))
        if absent:
            yield tr("That rules out {things}.", things=_things(variant, absent))
        yield from _limits(step)
    yield from _leaves(variant, step.learned, step.facts)


def _limits(step: Step) -> Iterator[str]:
    variant = step.before.variant
    limited = {fact.symbol for fact in step.facts if fact.slot is None and not fact.holds}
    most = {each: step.after.bounds(each)[1] for each in sorted(limited)}
    for count in sorted(set(most.values()) - {0}):
        symbols = symbol_list(variant, [each for each in most if most[each] == count])
        if count == 1:
            yield tr("The code has {symbols} once at most.", symbols=symbols)
        else:
            yield trn(
                "The code has {symbols} {count} time at most.",
                "The code has {symbols} {count} times at most.",
                count,
                symbols=symbols,
            )


def _leaves(variant: Variant, learned: Sequence[Fact], said: Sequence[Fact]) -> Iterator[str]:
    """The slots that have come down to one symbol."""
    last = [fact for fact in learned if fact.holds and fact.slot is not None and fact not in said]
    if last:
        yield tr("That leaves only {things}.", things=_things(variant, last))


def _reason(rows: Sequence[Row], step: Step) -> Iterator[str]:
    if not step.rows:
        yield _of_the_code(step)
    elif step.rule is Rule.ONE_CHANGE:
        yield from _one_change(step)
    elif step.rule in _COMPARED:
        yield from _compared(rows, step)
    else:
        yield _what_the_pins_say(rows, step)
        yield from _tally(step)


def _what_the_pins_say(rows: Sequence[Row], step: Step) -> str:
    variant, row, clue = step.before.variant, step.rows[0] + 1, rows[step.rows[0]].clue
    if step.rule in _OF_MISSING:
        return _missing(rows, step)
    if step.rule in ON_SOLIDS:
        return (_squares if variant.digits else _solid_pins)(row, clue.exact)
    return (_squares_and_diamonds if variant.digits else _pins)(row, clue.total)


def _solid_pins(row: int, count: int) -> str:
    if not count:
        return tr(
            "Row {row} has no solid pin, so none of its symbols is in the right slot.", row=row
        )
    return trn(
        "Row {row} has {count} solid pin, so {count} of its symbols is in the right slot.",
        "Row {row} has {count} solid pins, so {count} of its symbols are in the right slots.",
        count,
        row=row,
    )


def _squares(row: int, count: int) -> str:
    if not count:
        return tr("Row {row} has no square, so none of its digits is in the right slot.", row=row)
    return trn(
        "Row {row} has {count} square, so {count} of its digits is in the right slot.",
        "Row {row} has {count} squares, so {count} of its digits are in the right slots.",
        count,
        row=row,
    )


def _pins(row: int, count: int) -> str:
    if not count:
        return tr("Row {row} has no pins, so none of its symbols is in the code.", row=row)
    return trn(
        "Row {row} has {count} pin in all, so {count} of its symbols is in the code.",
        "Row {row} has {count} pins in all, so {count} of its symbols are in the code.",
        count,
        row=row,
    )


def _squares_and_diamonds(row: int, count: int) -> str:
    if not count:
        return tr("Row {row} has only circles, so none of its digits is in the code.", row=row)
    return trn(
        "Row {row} has {count} square or diamond, so {count} of its digits is in the code.",
        "Row {row} has {count} squares or diamonds, so {count} of its digits are in the code.",
        count,
        row=row,
    )


def _missing(rows: Sequence[Row], step: Step) -> str:
    length, found = step.before.variant.length, sum(rows[row].clue.total for row in step.rows)
    if len(step.rows) == 1:
        return trn(
            "Row {row} finds {found} of the code’s {length} symbols, so {count} is missing.",
            "Row {row} finds {found} of the code’s {length} symbols, so {count} are missing.",
            length - found,
            row=step.rows[0] + 1,
            found=found,
            length=length,
        )
    first, second = (row + 1 for row in step.rows)
    added = tr(
        "Rows {first} and {second} share no symbol, so add them up: "
        "they find {found} of the code’s {length} symbols.",
        first=first,
        second=second,
        found=found,
        length=length,
    )
    if found == length:
        return " ".join((added, tr("Nothing is missing.")))
    return " ".join((added, trn("{count} is missing.", "{count} are missing.", length - found)))


def _known(step: Step, things: str) -> str:
    if step.imagined:
        return tr("The code would have {things}.", things=things)
    return tr("You already know of {things}.", things=things)


def _tally(step: Step) -> Iterator[str]:
    """How what is known meets the count, or fails to."""
    variant = step.before.variant
    known, left = _things(variant, step.known), _things(variant, step.left)
    if step.spare < 0:
        if step.rule in _FORCED and step.left:
            yield tr("But there would be only {things}: too few.", things=left)
        elif step.rule in _FORCED:
            yield tr("But none of them would be possible.")
        elif step.rule is Rule.ALL_PINS:
            yield tr("But the code would have other symbols.")
        else:
            yield tr("But the code would have {things}: too many.", things=known)
    elif step.rule in _FOUND:
        if step.known:
            yield _known(step, known)
        if step.spare:
            yield tr("Too many of one symbol would earn more than that.")
        elif step.known:
            yield tr("There can be no more.")
    elif step.rule in _FORCED:
        if step.spare:
            needed = symbol_list(variant, sorted({fact.symbol for fact in step.facts}))
            yield tr("That number cannot be reached without enough of {symbols}.", symbols=needed)
        elif step.rule is Rule.SOLIDS_FORCED:
            yield tr("Only {things} can still be right.", things=left)
        elif step.rule is Rule.PINS_FORCED:
            yield tr("Of those, only {things} can still be in it.", things=left)
        else:
            yield tr("Only {things} can be missing.", things=left)


def _one_change(step: Step) -> Iterator[str]:
    first, second = (row + 1 for row in step.rows)
    (slot,) = step.evidence[0].pegs
    yield tr(
        "Rows {first} and {second} differ only in slot {slot}, and they have just as many in "
        "the right slots. So neither is right in that slot.",
        first=first,
        second=second,
        slot=slot + 1,
    )
    yield from _tally(step)


def _compared(rows: Sequence[Row], step: Step) -> Iterator[str]:
    variant, (a, b) = step.before.variant, step.rows
    if step.rule is Rule.SOLIDS_COMPARED:
        yield tr(
            "Compare how many are in the right slots: {first_count} in row {first}, "
            "and {second_count} in row {second}.",
            first=a + 1,
            second=b + 1,
            first_count=rows[a].clue.exact,
            second_count=rows[b].clue.exact,
        )
    else:
        yield tr(
            "Compare how many are in the code: {first_count} in row {first}, "
            "and {second_count} in row {second}.",
            first=a + 1,
            second=b + 1,
            first_count=rows[a].clue.total,
            second_count=rows[b].clue.total,
        )
    yield tr("What the rows share counts the same in both.")
    if step.known:
        yield _known(step, _things(variant, step.known))
    unsure = [fact for fact in step.left if fact not in step.known]
    if step.spare < 0:
        yield tr("But then row {row} would have too few.", row=a + 1)
    elif not unsure:
        yield tr(
            "Nothing else in row {first} can count, so nothing else in row {second} does.",
            first=a + 1,
            second=b + 1,
        )
    else:
        yield tr("Only {things} can make up the difference.", things=_things(variant, unsure))
        if not all(fact.holds for fact in step.facts):
            yield tr("Nothing else in row {row} can count.", row=b + 1)


def _of_the_code(step: Step) -> str:
    """The rules that need no row."""
    variant = step.before.variant
    if step.rule is Rule.EMPTY_SLOT:
        empty = [slot for slot in range(variant.length) if not step.before.options(slot)]
        return tr("But nothing would be left for slot {slot}.", slot=empty[0] + 1)
    if step.rule is Rule.CODE_FULL:
        things = _things(variant, step.known)
        if step.spare < 0:
            return tr("But the code would have {things}: too many.", things=things)
        if step.imagined:
            return " ".join((_known(step, things), tr("That would fill it.")))
        return tr("You know of {things}, and that fills the code.", things=things)
    if step.rule is Rule.CODE_FORCED:
        if step.spare < 0:
            return tr("But too few symbols would be left to fill the code.")
        return tr("Every slot must be filled, and few symbols are left.")
    name = _name(variant, (*step.known, *step.left)[0].symbol)
    if step.rule is Rule.ONLY_PLACE:
        if step.spare < 0:
            return tr("But {symbol} would have nowhere to go.", symbol=name)
        needed = _things(variant, [fact for fact in step.known if fact.slot is None], at_least=True)
        if step.imagined:
            return " ".join(
                (_known(step, needed), tr("Every other slot would be ruled out or taken."))
            )
        return tr(
            "You know that the code has {things}, and every other slot is ruled out or taken.",
            things=needed,
        )
    if step.spare < 0:
        return tr("But {symbol} would be in the code too often.", symbol=name)
    if step.imagined:
        return tr("The code could not have {symbol} again.", symbol=name)
    return tr("You have placed {symbol} as often as the code can have it.", symbol=name)
