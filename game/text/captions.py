"""Why a step holds, in a line. The board shows which pegs, and where the marks land.

Each rule has three wordings: as a fact, as a link in what is only supposed, and as the count that
such a supposition breaks. The last two always say "would".
"""

from collections.abc import Iterable, Sequence

from game.rules.feedback import Veil
from game.rules.variant import Variant
from game.solver.reasoning.cases import Ask
from game.solver.reasoning.grid import Fact
from game.solver.reasoning.rules import ON_SOLIDS, Rule
from game.solver.reasoning.steps import Step
from game.text import formats
from game.text.symbols import wording
from game.text.translation import tr, trc, trn

_MOST_SWAPPED = 3
_MOST_ADDED = 2


def name(variant: Variant, symbol: str) -> str:
    return wording(variant).in_caption(symbol)


def _pictures(step: Step, symbols: Iterable[str]) -> str:
    """Side by side, as they would stand in a row."""
    variant, listed = step.before.variant, list(symbols)
    if len(listed) == 1:
        return name(variant, listed[0])
    return wording(variant).side_by_side(listed)


def shown(step: Step, facts: Iterable[Fact]) -> str:
    return _pictures(step, (fact.symbol for fact in facts))


def _copies(step: Step, facts: Iterable[Fact]) -> str:
    """As many of each symbol as the facts count in all."""
    most = {fact.symbol: fact.count for fact in facts}
    return _pictures(step, "".join(symbol * count for symbol, count in most.items()))


def _extras(step: Step, facts: Sequence[Fact]) -> str:
    """Symbols beyond those that a row holds, of which some may be further copies."""
    new = [fact for fact in facts if Fact(fact.symbol) in facts]
    items = [shown(step, new)] if new else []
    if again := [fact for fact in facts if fact not in new]:
        pegs = shown(step, again)
        # Translators: further copies of symbols that the row has already. It goes into the {pegs}
        # of other messages, which pick its form, so give it no article: "{pegs} more".
        items.append(trn("an extra {pegs}", "extra {pegs}", len(again), pegs=pegs))
    return formats.listed(items)


def _too_many(step: Step) -> str:
    """Why a row with a repeated symbol limits its copies. It serves in a supposition too."""
    fewest = {fact.symbol: fact for fact in reversed(step.facts)}
    others = [fact for fact in step.known if fact.symbol not in fewest]
    if len(fewest) == 1 and others and not step.imagined:
        return tr(
            "The code has {other_pegs}. With {pegs} too, this row would get over {pins}.",
            other_pegs=shown(step, others),
            pegs=_copies(step, fewest.values()),
            pins=_pins(step),
        )
    if len(fewest) == 1:
        return tr(
            "With {pegs} in the code, this row would get more than {pins}.",
            pegs=_copies(step, fewest.values()),
            pins=_pins(step),
        )
    text, *rest = (_pictures(step, symbol) for symbol in sorted(fewest))
    for item in rest:
        text = trc("list", "{items} or {last}", items=text, last=item)
    return tr(
        "Too many of {pegs} would give this row more than {pins}.",
        pegs=text,
        pins=_pins(step),
    )


def _has_shapes(step: Step) -> bool:
    return step.before.variant.shapes


def _found(step: Step) -> int:
    return sum(len(evidence.pins) for evidence in step.evidence)


def _pins(step: Step, count: int | None = None) -> str:
    """Those that are lit, unless a count is given."""
    if count is None:
        count = _found(step)
    solid = step.rule in ON_SOLIDS or step.ask is Ask.IN_PLACE
    if _has_shapes(step) and solid:
        return trn("{count} square", "{count} squares", count)
    if _has_shapes(step):
        return trn("{count} square or diamond", "{count} squares or diamonds", count)
    if solid:
        return trn("{count} solid pin", "{count} solid pins", count)
    return trn("{count} pin", "{count} pins", count)


def fact(step: Step) -> str:
    pins, shapes = _pins(step), _has_shapes(step)
    # Translators: "these" are the symbols that are lit up.
    match step.rule:
        case Rule.NO_PINS if shapes:
            return tr("Only circles, so none of these is in the code.")
        case Rule.NO_PINS:
            return tr("No pins, so none of these is in the code.")
        case Rule.NO_SOLIDS if shapes:
            return tr("No square, so none of these is in the right place.")
        case Rule.NO_SOLIDS if step.evidence[0].played.clue.veil is Veil.RUST:
            return tr("No solid pin, so none is in the right place. They may still be in the code.")
        case Rule.NO_SOLIDS:
            return tr("No solid pin, so none of these is in the right place.")
        case Rule.SOLIDS_FORCED if len(step.left) == step.before.variant.length:
            return tr("With {pins}, this row is the code.", pins=pins)
        case Rule.SOLIDS_FORCED:
            return trn(
                "Only {pegs} can still earn this row’s {pins}, so it is in place.",
                "Only {pegs} can still earn this row’s {pins}, so they are in place.",
                len(step.left),
                pegs=shown(step, step.left),
                pins=pins,
            )
        case Rule.ALL_PINS:
            return tr("With {pins}, all of these are in the code. Nothing else is.", pins=pins)
        case Rule.SOLIDS_FOUND:
            return tr(
                "This row gets its {pins} from {pegs}, so no other is in place.",
                pegs=shown(step, step.known),
                pins=pins,
            )
        case Rule.PINS_FORCED if not step.spare:
            return trn(
                "Only {pegs} can still earn this row’s {pins}, so the code has it.",
                "Only {pegs} can still earn this row’s {pins}, so the code has them.",
                len(step.left),
                pegs=shown(step, step.left),
                pins=pins,
            )
        case Rule.PINS_FORCED if len(step.facts) == step.facts[0].count == 1:
            pegs = shown(step, step.facts)
            return tr("Without {pegs}, this row could not get {pins}.", pegs=pegs, pins=pins)
        case Rule.PINS_FORCED:
            pegs = _copies(step, step.facts)
            return tr(
                "This row can only get {pins} if the code has {pegs}.",
                pegs=pegs,
                pins=pins,
            )
        case Rule.PINS_FOUND if not step.spare:
            return tr(
                "The code has {pegs}. That explains the {pins}, so the rest earn nothing.",
                pegs=shown(step, step.known),
                pins=pins,
            )
        case Rule.PINS_FOUND:
            return _too_many(step)
        case Rule.MISSING_FOUND | Rule.MISSING_FORCED | Rule.ADDED_FOUND | Rule.ADDED_FORCED:
            return _missed(step) if len(step.evidence) == 1 else _missed_by_both(step)
        case Rule.ONE_CHANGE if shapes:
            return tr("One digit changed, but the squares did not. So neither is in place.")
        case Rule.ONE_CHANGE:
            return tr("One symbol changed, but the solid pins did not. So neither is in place.")
        case Rule.SOLIDS_COMPARED | Rule.PINS_COMPARED:
            return _compared(step)
    return _of_the_code(step)


def _missed(step: Step) -> str:
    """A row's pins fill some of the code. What fills the rest?"""
    count = _found(step)
    # Translators: "these" are the lit symbols of a row, and {count} is how many pins it has.
    if step.rule is Rule.MISSING_FOUND:
        return tr(
            "The code has {count} of these, plus {pegs}. That fills every slot.",
            count=count,
            pegs=_extras(step, step.known),
        )
    if not step.spare:
        return tr(
            "The code has just {count} of these. Only {pegs} can fill the rest.",
            count=count,
            pegs=_extras(step, step.left),
        )
    needed = {fact.symbol for fact in step.facts}
    others = [fact for fact in step.left if fact.symbol not in needed]
    if len(needed) == 1 and 0 < len(others) <= _MOST_ADDED:
        return tr(
            "{count} of these, plus {other_pegs}, cannot fill the code. It needs {pegs}.",
            count=count,
            other_pegs=_extras(step, others),
            pegs=_copies(step, step.facts),
        )
    return tr(
        "The code has just {count} of these. Filling the rest takes {pegs}.",
        count=count,
        pegs=_extras(step, step.facts),
    )


def _missed_by_both(step: Step) -> str:
    if _found(step) == step.before.variant.length:
        return tr(
            "These rows share nothing, and together they find the whole code. "
            "So nothing else is in it."
        )
    if step.rule is Rule.ADDED_FOUND:
        return tr(
            "These rows share nothing. So {count} of these, plus {pegs}, fill the code.",
            count=_found(step),
            pegs=_extras(step, step.known),
        )
    return tr(
        "These rows share nothing, so the code has {count} of these. The rest must be {pegs}.",
        count=_found(step),
        pegs=_extras(step, step.left),
    )


def _counted(step: Step) -> list[Fact]:
    return [fact for fact in step.known if fact.slot is None]


def _of_the_code(step: Step) -> str:
    match step.rule:
        case Rule.ONLY_PLACE:
            pegs = shown(step, _counted(step))
            return trn(
                "The code has {pegs}, and only {count} slot is left for it.",
                "The code has {pegs}, and only {count} slots are left for them.",
                len(step.left),
                pegs=pegs,
            )
        case Rule.ALL_PLACED if len(step.left) == 1:
            return tr(
                "The code has {pegs} only once, and you know where. So it is nowhere else.",
                pegs=shown(step, step.known[:1]),
            )
        case Rule.ALL_PLACED:
            return trn(
                "The code has {pegs} only {count} time. You know where, so it is nowhere else.",
                "The code has {pegs} only {count} times. You know where, so it is nowhere else.",
                len(step.left),
                pegs=shown(step, step.known[:1]),
            )
        case Rule.CODE_FULL:
            pegs = shown(step, step.known)
            return tr("With {pegs}, the code is full. Nothing else is in it.", pegs=pegs)
    pegs = _copies(step, step.facts)
    return tr("Too few symbols are left to fill the code without {pegs}.", pegs=pegs)


def _are_few_and_plain(facts: Sequence[Fact]) -> bool:
    """Whether a caption can name them all, and mean no further copy by any."""
    different = len({fact.symbol for fact in facts}) == len(facts)
    return different and len(facts) <= _MOST_SWAPPED and all(fact.count == 1 for fact in facts)


def _swapped(step: Step, pins: str, others: str) -> str:
    """Both sides of a comparison: what gained the pins, and what it replaced."""
    words = {"row": step.evidence[0].row + 1, "pegs": shown(step, step.left), "other_pegs": others}
    if step.rule in ON_SOLIDS:
        return tr(
            "Row {row} gets {pins} more. That needs {pegs} in place, and {other_pegs} not.",
            pins=pins,
            **words,
        )
    return tr(
        "Row {row} gets {pins} more. That needs {pegs} in the code, and {other_pegs} out.",
        pins=pins,
        **words,
    )


def _compared(step: Step) -> str:
    """What the rows share counts the same in both, so what differs explains the first's lead."""
    ours, theirs = step.evidence
    lead = len(ours.pins) - len(theirs.pins)
    lacked = [fact for fact in step.known if fact not in step.left]
    rows = {"first": ours.row + 1, "second": theirs.row + 1}
    if not step.left and not lacked:
        return tr(
            "Both get {pins}. Where they differ, row {first} earns nothing, "
            "so neither does row {second}.",
            pins=_pins(step, len(ours.pins)),
            **rows,
        )
    if lacked and any(fact.holds for fact in step.facts):
        return tr(
            "Only row {second} scores with {other_pegs}. "
            "So row {first} needs {pegs} for its {pins}.",
            **rows,
            other_pegs=shown(step, lacked),
            pins=_pins(step, len(ours.pins)),
            pegs=shown(step, step.left),
        )
    dropped = [fact for fact in step.facts if not fact.holds]
    swapped = [*step.left, *dropped]
    if step.left and not lacked and dropped and _are_few_and_plain(swapped):
        return _swapped(step, _pins(step, lead), shown(step, dropped))
    if any(fact.holds for fact in step.facts):
        return tr(
            "Row {first} gets {pins} more than row {second}. Only {pegs} can explain that.",
            pins=_pins(step, lead),
            pegs=shown(step, step.left),
            **rows,
        )
    return tr(
        "You know what {pegs} earned. That explains both clues, so the other changes earn nothing.",
        pegs=shown(step, step.known),
    )


def supposed(step: Step) -> str:
    pins = _pins(step)
    # Translators: it follows a "what if?", so use the conditional.
    match step.rule:
        case Rule.NO_PINS:
            return tr("None of these would be in the code.")
        case Rule.NO_SOLIDS:
            return tr("None of these would be in the right place.")
        case Rule.ALL_PINS:
            return tr("All of these would be in the code.")
        case Rule.SOLIDS_FORCED | Rule.PINS_FORCED:
            pegs = _copies(step, step.facts) if step.spare else shown(step, step.left)
            return tr("This row would need {pegs} for its {pins}.", pegs=pegs, pins=pins)
        case Rule.PINS_FOUND if step.spare:
            return _too_many(step)
        case Rule.SOLIDS_FOUND | Rule.PINS_FOUND:
            pegs = shown(step, step.known)
            return tr("This row would already get its {pins} from {pegs}.", pegs=pegs, pins=pins)
        case Rule.MISSING_FOUND | Rule.ADDED_FOUND if step.known:
            return tr(
                "With {count} of these, plus {pegs}, the code would be full.",
                count=_found(step),
                pegs=_extras(step, step.known),
            )
        case Rule.ADDED_FOUND:
            return tr("Together, these rows would find the whole code.")
        case Rule.MISSING_FORCED | Rule.ADDED_FORCED:
            return tr(
                "With only {pins} here, the code would need {pegs} as well.",
                pegs=_extras(step, step.facts if step.spare else step.left),
                pins=pins,
            )
        case Rule.ONLY_PLACE:
            pegs = shown(step, _counted(step))
            return tr("There would be no other slot for {pegs}.", pegs=pegs)
        case Rule.ALL_PLACED:
            pegs = shown(step, step.known[:1])
            return tr("There would be no more {pegs} left to place.", pegs=pegs)
        case Rule.CODE_FULL:
            return tr("With {pegs}, the code would be full.", pegs=shown(step, step.known))
        case Rule.CODE_FORCED:
            return tr(
                "Too few symbols would be left to fill the code without {pegs}.",
                pegs=_copies(step, step.facts),
            )
    if any(fact.holds for fact in step.facts):
        pegs = shown(step, step.left)
        return tr("To get both these clues right, the code would need {pegs}.", pegs=pegs)
    return tr(
        "To get both these clues right, {pegs} would have to earn nothing.",
        pegs=shown(step, step.facts),
    )


def broken(step: Step) -> str:
    """What cannot be."""
    if len(step.evidence) == 1:
        return _broken_row(step, step.rows[0] + 1)
    if step.evidence:
        return _broken_pair(step)
    match step.rule:
        case Rule.ONLY_PLACE if step.left:
            pegs = shown(step, _counted(step))
            return tr("The code would need {pegs}, but too few slots could take them.", pegs=pegs)
        case Rule.ONLY_PLACE:
            pegs = shown(step, _counted(step)[:1])
            return tr("The code would need {pegs}, but no slot could take it.", pegs=pegs)
        case Rule.ALL_PLACED:
            slots = range(step.before.variant.length)
            return trn(
                "The code would have {pegs} {count} time, but you know that it has fewer.",
                "The code would have {pegs} {count} times, but you know that it has fewer.",
                sum(step.before.options(slot) == step.known[0].symbol for slot in slots),
                pegs=shown(step, step.known[:1]),
            )
        case Rule.CODE_FULL:
            return tr("The code would have more symbols than slots.")
        case Rule.CODE_FORCED:
            return tr("Too few symbols would be left to fill the code.")
    slot = next(s for s in range(step.before.variant.length) if not step.before.options(s))
    return tr("Nothing would be left for slot {slot}.", slot=slot + 1)


def _broken_row(step: Step, row: int) -> str:
    too_few = step.rule in (Rule.SOLIDS_FORCED, Rule.PINS_FORCED, Rule.ALL_PINS, Rule.MISSING_FOUND)
    if too_few:
        return tr("Row {row} would not get its {pins}.", row=row, pins=_pins(step))
    if not step.evidence[0].pins:
        return tr("Row {row} would get at least {pins}.", row=row, pins=_pins(step, 1))
    return tr("Row {row} would get more than {pins}.", row=row, pins=_pins(step))


def _broken_pair(step: Step) -> str:
    if step.rule is Rule.ADDED_FOUND:
        return tr(
            "These rows share no symbol. The code would be too short for their {pins}.",
            pins=_pins(step),
        )
    if step.rule is Rule.ADDED_FORCED:
        return tr("Together, these rows would get more than {pins}.", pins=_pins(step))
    ours, theirs = step.evidence
    lead, rows = (
        len(ours.pins) - len(theirs.pins),
        {"first": ours.row + 1, "second": theirs.row + 1},
    )
    if lead > 0:
        return _lead_lost(step, _pins(step, lead), rows)
    if lead < 0:
        pins = _pins(step, -lead)
        return tr("Row {second} would beat row {first} by more than {pins}.", pins=pins, **rows)
    pins = _pins(step, len(ours.pins))
    return tr("Rows {first} and {second} would not both get {pins}.", pins=pins, **rows)


def _lead_lost(step: Step, pins: str, rows: dict[str, int]) -> str:
    """Where two rows differ, too little is left for the first to come out ahead."""
    lacked = [fact for fact in step.known if fact not in step.left]
    if not step.left:
        return tr(
            "Row {first} would have nothing to earn {pins} more than row {second}.",
            pins=pins,
            **rows,
        )
    if len(lacked) == len(step.left) == 1:
        return tr(
            "Row {second} would score with {other_pegs}. "
            "With only {pegs}, row {first} could not beat it.",
            pegs=shown(step, step.left),
            other_pegs=shown(step, lacked),
            **rows,
        )
    return tr("Row {first} would not get {pins} more than row {second}.", pins=pins, **rows)


def question(step: Step) -> str:
    """What a step's cases answer."""
    count, first = len(step.facts), step.facts[0]
    if step.ask is Ask.SLOT:
        return tr("What goes in slot {slot}?", slot=(first.slot or 0) + 1)
    if step.ask is Ask.SYMBOL:
        return tr("The code has {pegs}. In which slot?", pegs=shown(step, [first]))
    if step.ask is Ask.IN_PLACE and step.known:
        return trn(
            "{count} more of these is in the right place. Which?",
            "{count} more of these are in the right place. Which?",
            count,
        )
    if step.ask is Ask.IN_PLACE:
        return trn(
            "{count} of these is in the right place. Which?",
            "{count} of these are in the right place. Which?",
            count,
        )
    if step.known:
        return trn(
            "{count} more of these is in the code. Which?",
            "{count} more of these are in the code. Which?",
            count,
        )
    return trn(
        "{count} of these is in the code. Which?", "{count} of these are in the code. Which?", count
    )


def these_alone(step: Step, facts: Iterable[Fact]) -> str:
    """One answer to which of a row's symbols earn its pins."""
    return tr(
        "What if this row got its {pins} from {pegs} alone?",
        pins=_pins(step),
        pegs=shown(step, facts),
    )


def what_if(step: Step) -> str:
    (supposed,) = step.cases[0].supposed
    pegs = _copies(step, [supposed])
    if supposed.slot is None:
        if supposed.holds:
            return tr("What would happen with {pegs} in the code?", pegs=pegs)
        return tr("What would happen without {pegs} in the code?", pegs=pegs)
    slot = supposed.slot + 1
    if supposed.holds:
        return tr("What would happen with {pegs} in slot {slot}?", pegs=pegs, slot=slot)
    return tr("What would happen without {pegs} in slot {slot}?", pegs=pegs, slot=slot)
