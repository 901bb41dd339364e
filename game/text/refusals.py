"""Why something cannot be done."""

from game.rules.refusal import Reason, RefusalError
from game.text.translation import tr, trn


class DeclinedError(Exception):
    """A press that a screen cannot take, though no rule is broken. It carries its sentence."""


def refusal_text(error: RefusalError | DeclinedError) -> str:
    return str(error) if isinstance(error, DeclinedError) else _sentence(error.reason, error.facts)


def chapter_locked(needed: int, before: int) -> str:
    return trn(
        "Crack {count} more safe in chapter {chapter} first.",
        "Crack {count} more safes in chapter {chapter} first.",
        needed,
        chapter=before,
    )


def _sentence(reason: Reason, facts: dict[str, int]) -> str:
    match reason:
        case Reason.UNKNOWN_SYMBOL:
            return tr("This game uses symbols {first} to {last} only.", **facts)
        case Reason.UNKNOWN_DIGIT:
            return tr("This game uses digits {first} to {last} only.", **facts)
        case Reason.REPEATED_SYMBOL:
            return tr("Each symbol can be used only once.")
        case Reason.REPEATED_DIGIT:
            return tr("Each digit can be used only once.")
        case Reason.WRONG_NUMBER_OF_SYMBOLS:
            return trn(
                "A code has {count} symbol, not {given}.",
                "A code has {count} symbols, not {given}.",
                facts["length"],
                given=facts["given"],
            )
        case Reason.WRONG_NUMBER_OF_DIGITS:
            return trn(
                "A code has {count} digit, not {given}.",
                "A code has {count} digits, not {given}.",
                facts["length"],
                given=facts["given"],
            )
        case Reason.SLOTS_OUT_OF_RANGE:
            return tr("A code has 3 to 6 slots.")
        case Reason.SYMBOLS_OUT_OF_RANGE:
            return tr("A game has 2 to 8 symbols.")
        case Reason.GUESSES_OUT_OF_RANGE:
            return tr("A game has 4 to 15 guesses.")
        case Reason.FEWER_SYMBOLS_THAN_SLOTS:
            return tr("Without repeats there must be at least as many symbols as slots.")
        case Reason.ROW_FULL:
            return tr("The row is full. Check it, or empty a slot first.")
        case Reason.ROW_EMPTY:
            return tr("The row is already empty.")
        case Reason.ROW_HAS_GAP:
            return tr("Fill every slot first.")
        case Reason.ROW_REPEATED:
            return tr("You tried that in row {row}. Check again to use a guess on it.", **facts)
        case Reason.GAME_OVER:
            return tr("This game is over.")
        case Reason.UNDO_IS_FOR_PRACTICE:
            return tr("Undo is for practice games only.")
        case Reason.NOTHING_TO_UNDO:
            return tr("There is no guess to undo.")
        case Reason.NO_HINTS:
            return tr("This game has no hints: everyone gets the same chance.")
        case Reason.DAY_NOT_COME:
            return tr("That day has not come yet.")
        case Reason.DAY_SPENT:
            return tr("This date’s code has been played already. Come back tomorrow.")
        case Reason.ID_LENGTH:
            return tr("An ID has 8 letters and digits.")
        case Reason.ID_WRONG:
            return tr("That ID is not right. Check each character.")
        case Reason.ID_OF_A_HEIST:
            return tr("That is the ID of a Heist. Enter it on the Heist screen.")
        case Reason.ID_OF_A_PUZZLE:
            return tr("That is the ID of a puzzle, not of a Heist.")
        case Reason.NOTHING_TO_DRILL:
            return tr("This door has no trick to drill out.")
        case Reason.TOO_LATE_TO_DRILL:
            return tr("Too late to drill. It works only on a door that you have not started.")
        case Reason.SACK_TOO_DEAR:
            return trn(
                "The big sack costs {count} guess. You would have none left.",
                "The big sack costs {count} guesses. You would have none left.",
                facts["count"],
            )
        case Reason.ALARM_SHUT:
            return tr("Win at alarm level {level} first.", **facts)
        case Reason.NO_HINTS_FOR_LOCK:
            return tr("Hints do not work on this lock.")
        case Reason.NAME_EMPTY:
            return tr("Enter at least one letter.")
        case Reason.INITIALS_TOO_FEW:
            return tr("Enter three letters.")
        case Reason.NAME_BLOCKED:
            return tr("Those letters cannot be shown here. Please choose others.")
        case Reason.OUT_OF_TURN:
            return tr("You cannot do that on this turn.")
        case Reason.CLUE_TOO_LARGE:
            return tr("That is too many. A clue has only four shapes.")
        case Reason.CLUE_UNFINISHED:
            return tr("First choose how many squares, then how many diamonds.")
        case Reason.FOUR_SQUARES:
            return tr("That cannot be four squares: this guess is not your secret.")
        case Reason.CLUES_ARE_AUTOMATIC:
            return tr("The game gives the clues, so there is nothing to challenge.")
        case Reason.NO_CLUE_YET:
            return tr("There is no clue to challenge yet.")
        case Reason.CHAPTER_LOCKED:
            return chapter_locked(facts["count"], facts["chapter"])
        case Reason.NO_NEXT_GAME:
            return tr("There is no next game to start.")
