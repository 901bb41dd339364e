"""What each lesson teaches, and what it asks."""

from game.play.safes.lessons import Pick, Question
from game.text.translation import tr


def chapter_idea(name: str) -> str:
    return {
        "nothing-right": tr(
            "Only one code fits all these rows. Start with a row that has no pins."
        ),
        "nothing-in-place": tr(
            "A hollow pin means right symbol, wrong place. That symbol goes somewhere else."
        ),
        "already-explained": tr(
            "Each solid pin belongs to one symbol. Find which, and no other is in the right place."
        ),
        "count-in": tr("Count a row’s pins. That many of its symbols are in the code."),
        "count-missing": tr(
            "A row’s pins count its symbols in the code. Other symbols must fill the rest."
        ),
        "compare": tr(
            "Find two rows that are nearly the same. If the pins change, look at what else changed."
        ),
        "what-if": tr(
            "Stuck? Pretend something is true. If a row would get the wrong pins, it is false."
        ),
        "what-if-again": tr(
            "One “what if” may not be enough. Note what it proved, then try another."
        ),
        "rust": tr(
            "In a rusty row, only the solid pins show. Hollow pins may be hiding under the rust."
        ),
        "fog": tr(
            "A fogged pin may be solid or hollow. Either way, it counts one symbol in the code."
        ),
        "plaque": tr("The plaque is always true. Use it like one more row."),
        "liar": tr("One row has the wrong pins. Find rows that disagree: one of them is the liar."),
        "last-try": tr(
            "Several codes fit, and you get one guess. Its pins must tell you which code it is."
        ),
        "mixed": tr("This safe has two locks at once. Use one rule at a time."),
    }[name]


def question_text(question: Question) -> str:
    match question.pick:
        case Pick.LIAR:
            return tr("Which row is lying?")
        case Pick.TRY:
            return tr("Each code must give its own pins. Which guess does that?")
        case Pick.CODE:
            return tr("Which code would give those pins?")
        case Pick.CASE:
            return tr("Try each against the other rows. Pick the one that fits.")
    if question.slot is None:
        if question.holds:
            return tr("Pick a symbol that must be in the code.")
        return tr("Pick a symbol that cannot be in the code.")
    if question.holds:
        return tr("Pick the symbol that goes in slot {slot}.", slot=question.slot + 1)
    return tr("Pick a symbol that cannot be in slot {slot}.", slot=question.slot + 1)


def try_again(question: Question, choice: str) -> str:
    if choice in question.known:
        return tr("True, but you knew that already. Find another.")
    match question.pick:
        case Pick.LIAR:
            return tr("That row can be true. Try another.")
        case Pick.TRY:
            return tr("Two codes would give that guess the same pins. Try another.")
        case Pick.CODE:
            return tr("That code would give other pins. Try another.")
    return tr("Try another symbol.")
