"""What a lock was up to, told once the game is over."""

from collections.abc import Sequence

from game.play.reading import read
from game.rules.feedback import Clue, feedback
from game.rules.locks import LOCKS
from game.rules.locks.lock import Mechanism
from game.rules.space import space
from game.rules.variant import PLAIN, custom
from game.text import formats, games
from game.text.locks import about_twin, lock_rule
from game.text.symbols import code_words
from game.text.translation import tr, trn


def example(lock: str) -> Mechanism:
    """Two rows, as the lock itself answers them."""
    start = LOCKS[lock].set(custom(3, 4, repeats=True, limit=4, lock=lock), "132", "picture 3")
    return LOCKS[lock].answer(LOCKS[lock].answer(start, "124"), "332")


def example_words(lock: str) -> str:
    shown = example(lock).evidence
    return " ".join([tr("For example:"), *games.rows_words(shown.variant, shown.rows)])


def kept_back(end: Mechanism) -> dict[int, Clue]:
    """The true pins of each row that showed others."""
    rows = enumerate(end.evidence.rows)
    truths = ((index, row, feedback(end.codes[0], row.guess)) for index, row in rows)
    return {index: truth for index, row, truth in truths if truth != row.clue}


def lying_row(end: Mechanism) -> int | None:
    rows = enumerate(end.evidence.rows)
    return next((index for index, row in rows if not row.fits(end.codes[0])), None)


def _dodges(positions: Sequence[Mechanism]) -> int:
    """The guesses that fitted everything, so that an honest code might have fallen to them."""
    guesses = [row.guess for row in positions[-1].evidence.rows]
    return sum(
        guess not in positions[-1].codes and all(row.fits(guess) for row in before.evidence.rows)
        for before, guess in zip(positions, guesses, strict=False)
    )


def _twins(end: Mechanism) -> str:
    guesses = [row.guess for row in end.evidence.rows]
    fates = (
        tr("cracked in row {row}", row=guesses.index(code) + 1)
        if code in guesses
        else tr("not cracked")
        for code in end.codes
    )
    lines = (about_twin(bool(twin), fate) for twin, fate in enumerate(fates))
    return "\n".join(formats.sentences([line]) for line in lines)


def story(positions: Sequence[Mechanism]) -> str:
    """In a sentence or two. A lock with nothing to confess repeats its rule."""
    end = positions[-1]
    variant = end.evidence.variant
    match variant.lock:
        case "liar" if (row := lying_row(end)) is not None:
            return tr("Row {row} was the liar.", row=row + 1)
        case "liar":
            return tr("The game ended before the lock could lie.")
        case "rust" if hidden := sum(clue.misplaced for clue in kept_back(end).values()):
            return trn(
                "The rust hid {count} hollow pin.", "The rust hid {count} hollow pins.", hidden
            )
        case "shifty" if dodges := _dodges(positions):
            return trn(
                "The code changed to dodge {count} guess that could have won.",
                "The code changed to dodge {count} guesses that could have won.",
                dodges,
            )
        case "twins":
            return _twins(end)
        case "plaque":
            left = end.evidence.plaques[0].fitting(space(variant)).bit_count()
            return tr(
                "The plaque ruled out {out} of the {codes} codes.",
                out=variant.size - left,
                codes=variant.size,
            )
        case "late":
            return tr("You made each guess before you saw the last one’s pins.")
    return "" if variant.lock == PLAIN else lock_rule(variant.lock)


def codes_words(end: Mechanism) -> str:
    variant = end.evidence.variant
    spoken = [code_words(variant, code) for code in end.codes]
    if len(spoken) == 1:
        return tr("The code was {code}.", code=spoken[0])
    return formats.sentences(about_twin(bool(twin), code) for twin, code in enumerate(spoken))


def story_rows(positions: Sequence[Mechanism]) -> list[str]:
    """Each row as it is spoken, with what was behind it."""
    end, counts = positions[-1], read(positions).counts
    variant, truths, lines = end.evidence.variant, kept_back(end), []
    for index, row in enumerate(end.evidence.rows):
        said = [games.row_words(variant, index, row)]
        if index in truths:
            said.append(tr("The true clue: {clue}.", clue=games.clue_words(variant, truths[index])))
        if (moved := positions[index + 1].codes) != positions[index].codes:
            said.append(tr("The code changed to: {code}.", code=code_words(variant, moved[0])))
        lines.append(" ".join([*said, games.counters_words(counts[index + 1])]))
    return lines
