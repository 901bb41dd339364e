"""`codebreaker review`: the Review screen's verdict on a game played anywhere."""

import argparse
import json

from game.cli.rows import add_variant, parse_code
from game.cli.usage import UsageError
from game.rules.feedback import Row, feedback, row_text
from game.rules.variant import VARIANTS
from game.solver import search
from game.solver.contest import computer_line
from game.solver.grading import Grade
from game.solver.review import review
from game.text import formats
from game.text import review as words
from game.text.symbols import plain
from game.text.translation import tr


def configure(parser: argparse.ArgumentParser) -> None:
    add_variant(parser)
    parser.add_argument("--secret", metavar="CODE", help="the code that was hidden")
    parser.add_argument("guesses", nargs="*", metavar="GUESS", help="the guesses, in order")
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def _rows(args: argparse.Namespace) -> tuple[str, list[Row]]:
    variant = VARIANTS[args.variant]
    if args.secret is None or not args.guesses:
        raise UsageError("give the --secret and at least one GUESS")
    secret = parse_code(variant, "secret", args.secret)
    guesses = [parse_code(variant, f"guess {n}", text) for n, text in enumerate(args.guesses, 1)]
    if secret in guesses[:-1]:
        place = guesses.index(secret) + 1
        raise UsageError(f"guess {place} cracks the code, so it must be the last")
    if len(guesses) > variant.limit:
        raise UsageError(f"{variant.name} allows {variant.limit} guesses at most")
    return secret, [Row(guess, feedback(secret, guess)) for guess in guesses]


def _row_report(grade: Grade) -> dict[str, object]:
    return {
        "guess": grade.guess,
        "clue": [grade.clue.exact, grade.clue.misplaced],
        "before": grade.before,
        "after": grade.after,
        "skill": grade.skill,
        "luck": grade.luck,
        "better": grade.better,
        "exact": grade.exact,
        "text": plain(words.remark(grade)),
    }


def _from_one(row: int | None) -> int | None:
    return None if row is None else row + 1


def run(args: argparse.Namespace) -> int:
    variant = VARIANTS[args.variant]
    secret, rows = _rows(args)
    game = search.run(review(variant, rows))
    line = [row.guess for row in search.run(computer_line(variant, secret))]
    if args.json:
        report = {
            "skill": game.skill,
            "par": game.par,
            "medal": game.medal and game.medal.name.lower(),
            "turning_point": _from_one(game.turning_point),
            "lesson": {"row": _from_one(game.lesson_row), "text": plain(words.lesson(game))},
            "rows": [_row_report(grade) for grade in game.grades],
            "computer": line,
        }
        print(json.dumps(report))
        return 0
    print(plain(f"{words.rating(game)}\n{words.lesson(game)}\n"))
    for place, (row, grade) in enumerate(zip(rows, game.grades, strict=True), 1):
        known = [
            "" if grade.skill is None else tr("skill {skill}", skill=grade.skill),
            "" if grade.luck is None else tr("luck {luck}", luck=grade.luck),
            tr("better {guess}", guess=grade.better) if grade.better else "",
        ]
        figures = formats.sequence(known)
        head = tr(
            "Row {row}: {played} ({figures})", row=place, played=row_text(row), figures=figures
        )
        print(plain(f"{head}\n  {words.remark(grade)}"))
    print(f"\n{plain(tr('The computer: {guesses}', guesses=' '.join(line)))}")
    return 0
