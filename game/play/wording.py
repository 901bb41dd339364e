"""How a one-player game is put into words, for the screen and for speech."""

from datetime import date

from game.rules.feedback import Clue, Row
from game.rules.puzzle import puzzle_id
from game.rules.round import Kind, Round
from game.rules.variant import Code, Variant

MODE_TITLES = {
    "classic": "Classic",
    "hard": "Hard",
    "daily": "Daily",
    "digits": "Digits",
    "custom": "Custom",
}
_KIND_TITLES = {
    Kind.NORMAL: "{}",
    Kind.PRACTICE: "{} practice",
    Kind.SET: "{} practice",
    Kind.SHARED: "{} puzzle",
}


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def clock_text(seconds: int) -> str:
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def date_text(day: date) -> str:
    return f"{day.day} {day:%b %Y}"


def title(game: Round) -> str:
    return _KIND_TITLES[game.kind].format(MODE_TITLES[game.mode])


def rules_line(variant: Variant) -> str:
    if variant.digits:
        return "4 different digits from 0 to 9."
    repeats = "Symbols can repeat." if variant.repeats else "No symbol repeats."
    return f"{variant.length} symbols from {len(variant.alphabet)}. {repeats}"


def progress(game: Round) -> str:
    return f"Guess {len(game.guesses) + 1} of {game.variant.limit}"


def outcome(game: Round) -> str:
    guesses = counted(len(game.guesses), "guess", "guesses")
    if game.cracked:
        return f"Cracked in {guesses}"
    return f"Given up after {guesses}" if game.gave_up else f"Not cracked in {guesses}"


def code_words(variant: Variant, code: Code) -> str:
    return ", ".join(map(variant.symbol_name, code))


def clue_words(variant: Variant, clue: Clue) -> str:
    if variant.digits:
        counts = (clue.exact, clue.misplaced, variant.length - clue.total)
        return ", ".join(map(counted, counts, ("square", "diamond", "circle")))
    return f"{counted(clue.exact, 'solid pin')}, {counted(clue.misplaced, 'hollow pin')}"


def row_words(variant: Variant, index: int, row: Row) -> str:
    return f"Row {index + 1}: {code_words(variant, row.guess)}. {clue_words(variant, row.clue)}."


def counter_words(count: int) -> str:
    return f"{counted(count, 'code')} still possible."


def pins_explained(clue: Clue) -> str:
    """A caption that teaches what a row's pins say."""
    solid = (
        "1 solid pin: 1 symbol is in its right place."
        if clue.exact == 1
        else f"{clue.exact} solid pins: {clue.exact} symbols are in their right places."
    )
    hollow = (
        "1 hollow pin: 1 symbol belongs in another place."
        if clue.misplaced == 1
        else f"{clue.misplaced} hollow pins: {clue.misplaced} symbols belong in other places."
    )
    sentences = [
        sentence
        for sentence, count in zip((solid, hollow), (clue.exact, clue.misplaced), strict=True)
        if count
    ]
    return "\n".join(sentences) or "No pins: none of those symbols is in the code."


def share_text(game: Round) -> str:
    """The pins alone, which give no symbol away. A Daily's date stands in for its puzzle id."""
    variant = game.variant
    marks = "■◆○" if variant.digits else "●○·"
    result = f"{len(game.guesses) if game.cracked else 'X'}/{variant.limit}"
    heading = " ".join(filter(None, ("Codebreaker", title(game), str(game.daily or ""), result)))
    rows = [
        marks[0] * clue.exact + marks[1] * clue.misplaced + marks[2] * (variant.length - clue.total)
        for clue in (row.clue for row in game.rows)
    ]
    puzzle = [] if game.daily else [f"Puzzle {puzzle_id(variant, game.secret)}"]
    return "\n".join([heading, *rows, *puzzle])
