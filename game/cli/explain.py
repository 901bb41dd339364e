"""`codebreaker explain`: all that the reasoner deduces from some rows, or a short proof."""

import argparse
import json
import sys
from collections.abc import Iterator, Sequence

from game.cli.rows import add_rows, add_variant, parse_rows, row_text
from game.cli.usage import UsageError
from game.rules.evidence import Evidence
from game.rules.variant import VARIANTS
from game.solver import codes, search
from game.solver.reasoning.grid import Knowledge
from game.solver.reasoning.reasoner import deduce, prove
from game.solver.reasoning.rules import Rule
from game.solver.reasoning.steps import Case, Step
from game.text import formats
from game.text.games import counter_words
from game.text.reasoning import caption, case_caption, lit_words, outcome_words, rule_name
from game.text.symbols import plain
from game.text.translation import tr

MOST_ROWS = 60
_NO_CODE_FITS = 1


def configure(parser: argparse.ArgumentParser) -> None:
    add_variant(parser)
    add_rows(parser)
    parser.add_argument("--proof", action="store_true", help="only a short way to the one code")
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def _facts(before: Knowledge, after: Knowledge) -> Iterator[dict[str, object]]:
    for symbol in after.variant.alphabet:
        least, most = after.bounds(symbol)
        if (least, most) != before.bounds(symbol):
            yield {"symbol": symbol, "least": least, "most": most}
    for slot in range(after.variant.length):
        if after.options(slot) != before.options(slot):
            yield {"slot": slot + 1, "symbols": after.options(slot)}


def _case_as_json(step: Step, case: Case) -> dict[str, object]:
    """The link that fails is the case's own text, so it is left out of the chain."""
    return {
        "text": plain(case_caption(case)),
        "holds": case.holds,
        "supposed": list(_facts(step.before, case.start)),
        "rows": [row + 1 for link in case.chain[-1:] for row in link.rows],
        "chain": [_as_json(link) for link in case.chain[:-1]],
    }


def _as_json(step: Step) -> dict[str, object]:
    fields: dict[str, object] = {
        "rule": step.rule.value,
        "rows": [row + 1 for row in step.rows],
        "text": plain(caption(step)),
        "facts": list(_facts(step.before, step.after)),
    }
    if step.rule is Rule.SUPPOSE:
        (case,) = step.cases
        fields["supposed"] = list(_facts(step.before, case.start))
        fields["chain"] = [_as_json(link) for link in case.chain]
    elif step.cases:
        fields["cases"] = [_case_as_json(step, case) for case in step.cases]
    return fields


def _print_steps(steps: Sequence[Step]) -> None:
    for number, step in enumerate(steps, 1):
        print(f"{number}. {rule_name(step.rule)}")
        for text in (formats.sentences(lit_words(step)), caption(step), *outcome_words(step)):
            if text:
                print(f"   {plain(text)}")


def run(args: argparse.Namespace) -> int:
    variant = VARIANTS[args.variant]
    if (given := "".join(args.rows).count("=")) > MOST_ROWS:
        raise UsageError(f"explain takes at most {MOST_ROWS} rows, not {given}", example="")
    rows = parse_rows(variant, args.rows)
    counts = codes.counts(variant, rows)
    if not counts[-1]:
        place = counts.index(0)
        row = row_text(rows[place - 1])
        print(f"codebreaker: no code fits once row {place} ({row}) is added", file=sys.stderr)
        if args.json:
            print(json.dumps({"steps": [], "remaining": 0, "code": None, "row": place}))
        return _NO_CODE_FITS

    steps = search.run((prove if args.proof else deduce)(Evidence(variant, tuple(rows))))
    code = steps[-1].after.code if steps else None
    if args.json:
        listed = [_as_json(step) for step in steps]
        print(json.dumps({"steps": listed, "remaining": counts[-1], "code": code}))
        return 0
    _print_steps(steps)
    print(plain(tr("The code is {code}.", code=code) if code else counter_words(counts[-1])))
    return 0
