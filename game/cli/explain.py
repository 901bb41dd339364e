"""`codebreaker explain`: all that the reasoner deduces from some rows."""

import argparse
import json
import sys
from collections.abc import Iterator, Sequence

from game.cli.rows import add_rows, add_variant, parse_rows, row_text
from game.rules.feedback import Row
from game.rules.variant import VARIANTS
from game.solver import codes, search
from game.solver.reasoning.grid import Knowledge
from game.solver.reasoning.reasoner import deduce
from game.solver.reasoning.steps import Step
from game.text.games import counter_words
from game.text.reasoning import pages, rule_name, step_text
from game.text.symbols import plain
from game.text.translation import tr

_NO_CODE_FITS = 1


def configure(parser: argparse.ArgumentParser) -> None:
    add_variant(parser)
    add_rows(parser)
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def _facts(before: Knowledge, after: Knowledge) -> Iterator[dict[str, object]]:
    for symbol in after.variant.alphabet:
        least, most = after.bounds(symbol)
        if (least, most) != before.bounds(symbol):
            yield {"symbol": symbol, "least": least, "most": most}
    for slot in range(after.variant.length):
        if after.options(slot) != before.options(slot):
            yield {"slot": slot + 1, "symbols": after.options(slot)}


def _as_json(rows: Sequence[Row], step: Step) -> dict[str, object]:
    fields: dict[str, object] = {
        "rule": step.rule.value,
        "rows": sorted(row + 1 for row in step.rows),
        "text": plain(step_text(rows, step)),
        "facts": list(_facts(step.before, step.after)),
    }
    if step.chain:
        fields["supposed"] = list(_facts(step.before, step.chain[0].before))
        fields["chain"] = [_as_json(rows, link) for link in step.chain]
    return fields


def run(args: argparse.Namespace) -> int:
    variant = VARIANTS[args.variant]
    rows = parse_rows(variant, args.rows)
    counts = codes.counts(variant, rows)
    if not counts[-1]:
        place = counts.index(0)
        row = row_text(rows[place - 1])
        print(f"codebreaker: no code fits once row {place} ({row}) is added", file=sys.stderr)
        if args.json:
            print(json.dumps({"steps": [], "remaining": 0, "code": None, "row": place}))
        return _NO_CODE_FITS

    steps = search.run(deduce(variant, rows))
    code = steps[-1].after.code if steps else None
    if args.json:
        listed = [_as_json(rows, step) for step in steps]
        print(json.dumps({"steps": listed, "remaining": counts[-1], "code": code}))
        return 0
    for number, step in enumerate(steps, 1):
        print(f"{number}. {rule_name(step.rule)}")
        for _, text in pages(rows, step):
            print(f"   {plain(text)}")
    print(plain(tr("The code is {code}.", code=code) if code else counter_words(counts[-1])))
    return 0
