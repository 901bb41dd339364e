"""The one feedback function that serves every game, and the rows that show what it says."""

from dataclasses import dataclass
from enum import StrEnum

from game.rules.variant import Code


class Veil(StrEnum):
    """What a lock keeps back of a clue."""

    NONE = ""
    RUST = "rust"  # the hollow pins
    FOG = "fog"  # which kind each pin is
    LATE = "late"  # everything, except that the guess did not win


@dataclass(frozen=True, order=True)
class Clue:
    """A veiled clue holds only what shows: rust has no `misplaced` pins, and fog no `exact` ones.

    Reason from `known_exact` and `known_total` wherever a clue may be veiled.
    """

    exact: int
    misplaced: int
    veil: Veil = Veil.NONE

    @property
    def total(self) -> int:
        return self.exact + self.misplaced

    @property
    def known_exact(self) -> int | None:
        return self.exact if self.veil in (Veil.NONE, Veil.RUST) else None

    @property
    def known_total(self) -> int | None:
        return self.total if self.veil in (Veil.NONE, Veil.FOG) else None

    def under(self, veil: Veil) -> "Clue":
        """What shows of a whole clue."""
        match veil:
            case Veil.RUST:
                return Clue(self.exact, 0, veil)
            case Veil.FOG:
                return Clue(0, self.total, veil)
            case Veil.LATE:
                return Clue(0, 0, veil)
        return self


@dataclass(frozen=True)
class Row:
    """`twin` is the second code's clue, on a door that has two."""

    guess: Code
    clue: Clue
    twin: Clue | None = None

    def fits(self, code: Code) -> bool:
        """Whether this code would give the clue."""
        if self.clue.veil is Veil.LATE:
            return code != self.guess
        return feedback(code, self.guess).under(self.clue.veil) == self.clue


def feedback(secret: Code, guess: Code) -> Clue:
    """Count the exact symbols, then the rest of the overlap of the two as multisets."""
    exact = sum(map(str.__eq__, secret, guess))
    overlap = sum(min(secret.count(symbol), guess.count(symbol)) for symbol in set(guess))
    return Clue(exact, overlap - exact)


def row_text(row: Row) -> str:
    """As it is printed and stored: 2516=1,2, or rusted 2516=1s, or fogged 2516=3t."""
    clue = row.clue
    forms = {
        Veil.NONE: f"{clue.exact},{clue.misplaced}",
        Veil.RUST: f"{clue.exact}s",
        Veil.FOG: f"{clue.total}t",
    }
    return f"{row.guess}={forms[clue.veil]}"


def read_row(text: str) -> Row:
    """The reverse of `row_text`. It raises ValueError at anything else."""
    guess, clue = text.split("=")
    if clue.endswith("s"):
        return Row(guess, Clue(int(clue[:-1]), 0, Veil.RUST))
    if clue.endswith("t"):
        return Row(guess, Clue(0, int(clue[:-1]), Veil.FOG))
    exact, misplaced = map(int, clue.split(","))
    return Row(guess, Clue(exact, misplaced))
