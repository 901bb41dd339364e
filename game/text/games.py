"""How a one-player game is put into words, for the screen and for speech."""

from collections.abc import Sequence

from game.play.rounds.session import RoundView
from game.rules.feedback import Clue, Row, Veil
from game.rules.puzzle import puzzle_id
from game.rules.round import Kind, Round
from game.rules.variant import PLAIN, Variant
from game.text import formats
from game.text.locks import about_twin, lock_name
from game.text.symbols import code_words, plain, wording
from game.text.translation import tr, trn


def title(mode: str, game: Round | RoundView) -> str:
    """`mode` is the title of the game's mode."""
    lock = game.variant.lock
    mode = mode if lock == PLAIN else lock_name(lock)
    if game.practice:
        return tr("{mode} practice", mode=mode)
    return tr("{mode} puzzle", mode=mode) if game.kind is Kind.SHARED else mode


def repeats_rule(variant: Variant) -> str:
    return wording(variant).repeats_rule(variant)


def guesses(count: int) -> str:
    return trn("{count} guess", "{count} guesses", count)


def progress(game: Round | RoundView) -> str:
    return tr("Guess {number} of {limit}", number=len(game.rows) + 1, limit=game.variant.limit)


def outcome(game: Round) -> str:
    used = len(game.guesses)
    if game.cracked:
        return trn("Cracked in {count} guess", "Cracked in {count} guesses", used)
    if game.gave_up:
        return trn("Given up after {count} guess", "Given up after {count} guesses", used)
    return trn("Not cracked in {count} guess", "Not cracked in {count} guesses", used)


def help_words(game: Round) -> str:
    """The help that a game had, if any."""
    said = []
    if game.hinted_rows:
        said.append(trn("Hints on {count} row", "Hints on {count} rows", len(game.hinted_rows)))
    elif game.hinted:
        said.append(tr("With hints"))
    if game.undone:
        said.append(trn("{count} guess undone", "{count} guesses undone", game.undone))
    if game.restored:
        said.append(tr("From a backup"))
    return formats.labels(said)


def clue_words(variant: Variant, clue: Clue) -> str:
    match clue.veil:
        case Veil.RUST:
            return trn(
                "{count} solid pin, and rust hides the rest",
                "{count} solid pins, and rust hides the rest",
                clue.exact,
            )
        case Veil.FOG:
            return trn("{count} pin in fog", "{count} pins in fog", clue.total)
        case Veil.LATE:
            return tr("Its pins come with the next check")
    if variant.shapes:
        counts = [
            trn("{count} square", "{count} squares", clue.exact),
            trn("{count} diamond", "{count} diamonds", clue.misplaced),
            trn("{count} circle", "{count} circles", variant.length - clue.total),
        ]
    else:
        counts = [
            trn("{count} solid pin", "{count} solid pins", clue.exact),
            trn("{count} hollow pin", "{count} hollow pins", clue.misplaced),
        ]
    return formats.sequence(counts)


def pins_words(variant: Variant, row: Row) -> str:
    """A row's clue, or both of them."""
    if not row.twin:
        return clue_words(variant, row.clue)
    first, second = clue_words(variant, row.clue), clue_words(variant, row.twin)
    return f"{about_twin(False, first)}. {about_twin(True, second)}"


def rows_words(variant: Variant, rows: Sequence[Row]) -> list[str]:
    return [row_words(variant, index, row) for index, row in enumerate(rows)]


def latest_first(variant: Variant, rows: Sequence[Row]) -> list[str]:
    """For reading back a game whose rows were played one by one."""
    return rows_words(variant, rows)[::-1]


def row_words(variant: Variant, index: int, row: Row) -> str:
    return tr(
        "Row {row}: {guess}. {clue}.",
        row=index + 1,
        guess=code_words(variant, row.guess),
        clue=pins_words(variant, row),
    )


def counter_words(count: int) -> str:
    return trn("{count} code still possible.", "{count} codes still possible.", count)


def counters_words(counts: Sequence[int], cracked: Sequence[bool] = (False, False)) -> str:
    """Of a door's one code, or of each twin that is still shut."""
    if len(counts) == 1:
        return counter_words(counts[0])
    shut = (twin for twin in (False, True) if not cracked[twin])
    return " ".join(about_twin(twin, counter_words(counts[twin])) for twin in shut)


def pins_explained(clue: Clue) -> str:
    """A caption that teaches what a row's pins say."""
    solid = trn(
        "{count} solid pin: {count} symbol is in its right place.",
        "{count} solid pins: {count} symbols are in their right places.",
        clue.exact,
    )
    hollow = trn(
        "{count} hollow pin: {count} symbol belongs in another place.",
        "{count} hollow pins: {count} symbols belong in other places.",
        clue.misplaced,
    )
    sentences = [said for said, pins in ((solid, clue.exact), (hollow, clue.misplaced)) if pins]
    return "\n".join(sentences) or tr("No pins: none of those symbols is in the code.")


def clue_marks(variant: Variant, clue: Clue) -> str:
    exact, misplaced, absent = "■◆○" if variant.shapes else "●○·"
    shown = exact * clue.exact + misplaced * clue.misplaced
    return shown.ljust(variant.length, "?" if clue.veil else absent)


def share_text(mode: str, game: Round) -> str:
    """The pins alone, which give no symbol away. A Daily's date stands in for its puzzle id."""
    variant = game.variant
    result = f"{len(game.guesses) if game.cracked else 'X'}/{variant.limit}"
    heading = " ".join(
        filter(None, ("Codebreaker", title(mode, game), str(game.daily or ""), result))
    )
    rows = [
        " ".join(clue_marks(variant, clue) for clue in (row.clue, row.twin) if clue)
        for row in game.rows
    ]
    puzzle = (
        [] if game.daily else [tr("Puzzle {id}", id=puzzle_id(variant, game.secret, game.seed))]
    )
    return "\n".join(filter(None, [heading, *rows, plain(help_words(game)), *puzzle]))
