"""A safe: given rows from which the player works out the code, perhaps under trick locks."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from game.rules.evidence import Evidence
from game.rules.feedback import Row, Veil, read_row, row_text
from game.rules.locks import last_try
from game.rules.plaque import Plaque, read_plaque
from game.rules.variant import CLASSIC, VARIANTS, Code, Variant, custom

GRADES = range(1, 6)
"""1, single rows; 2, two rows compared; 3, one supposition; 4, two; 5, more."""

SAFE_LOCKS = ("rust", "fog", "plaque", "liar", "last-try")


@dataclass(frozen=True)
class Safe:
    """Its rows are as they are shown: veiled, or in the row that is the `liar`, wrong.

    Under `last_try` several codes fit, and the player's try settles which one counts. `answer` is
    then only one of them.
    """

    variant: Variant
    rows: tuple[Row, ...]
    answer: Code
    grade: int
    plaque: Plaque | None = None
    liar: int | None = None
    last_try: bool = False
    lists_codes: bool = False
    """The door shows the codes that its last try must tell apart."""

    def __post_init__(self) -> None:
        # A ring would mean "absent" here and "wrong place" in the safe next door.
        object.__setattr__(self, "variant", replace(self.variant, shapes=False))

    @property
    def locks(self) -> tuple[str, ...]:
        veils = {row.clue.veil for row in self.rows}
        fitted = (Veil.RUST in veils, Veil.FOG in veils, self.plaque, self.liar is not None)
        return tuple(n for n, has in zip(SAFE_LOCKS, (*fitted, self.last_try), strict=True) if has)

    @property
    def evidence(self) -> Evidence:
        plaques = (self.plaque,) if self.plaque else ()
        return Evidence(self.variant, self.rows, plaques, lying=self.liar is not None)


def shape(length: int, symbols: int, *, repeats: bool = True) -> Variant:
    """The variant of a safe of symbols, which has no use for a limit on guesses."""
    for known in VARIANTS.values():
        if (known.length, len(known.alphabet), known.repeats) == (length, symbols, repeats):
            return known
    return custom(length, symbols, repeats=repeats, limit=CLASSIC.limit)


def safe_fields(safe: Safe) -> dict[str, Any]:
    """As it is printed and stored."""
    fields: dict[str, Any] = {
        "length": safe.variant.length,
        "symbols": safe.variant.alphabet,
        "repeats": safe.variant.repeats,
        "grade": safe.grade,
        "rows": list(map(row_text, safe.rows)),
        "answer": None if safe.last_try else safe.answer,
    }
    return fields | lock_fields(safe) if safe.locks else fields


def lock_fields(safe: Safe) -> dict[str, Any]:
    return {
        "locks": list(safe.locks),
        "plaque": str(safe.plaque) if safe.plaque else None,
        "liar": None if safe.liar is None else safe.liar + 1,
        "lists_codes": safe.lists_codes,
    }


def read_safe(fields: Mapping[str, Any]) -> Safe:
    variant = shape(fields["length"], len(fields["symbols"]), repeats=fields["repeats"])
    rows = tuple(map(read_row, fields["rows"]))
    for row in rows:
        variant.require_code(row.guess)
    plaque = read_plaque(variant, fields["plaque"]) if fields.get("plaque") else None
    liar = range(len(rows))[fields["liar"] - 1] if fields.get("liar") else None
    one_try = "last-try" in fields.get("locks", ())
    evidence = Evidence(variant, rows, (plaque,) if plaque else (), lying=liar is not None)
    answer = last_try.codes(evidence)[0] if one_try else fields["answer"]
    variant.require_code(answer)
    grade = GRADES[GRADES.index(fields["grade"])]
    return Safe(
        variant, rows, answer, grade, plaque, liar, one_try, bool(fields.get("lists_codes"))
    )
