"""`codebreaker explain`: all that the reasoner deduces from some rows, or a short proof."""

import argparse
import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from game.cli.rows import add_rows, add_shape, parse_rows, read_shape
from game.cli.usage import UsageError, complain
from game.rules.evidence import Evidence
from game.rules.feedback import row_text
from game.rules.plaque import read_plaque
from game.solver import search
from game.solver.reasoning.grid import Knowledge
from game.solver.reasoning.reasoner import deduce, prove
from game.solver.reasoning.rules import Rule
from game.solver.reasoning.steps import Case, Step
from game.text import formats
from game.text.games import counter_words
from game.text.reasoning import caption, case_caption, lit_words, outcome_words, rule_name
from game.text.symbols import plain
from game.text.translation import tr

MOST_ROWS = 40
_PLAQUES = "distinct, ends, apart, left:51 or count:52"
_NO_CODE_FITS = 1


def configure(parser: argparse.ArgumentParser) -> None:
    add_shape(parser)
    add_rows(parser)
    parser.add_argument("--plaque", metavar="P", help=f"a true thing about the code: {_PLAQUES}")
    parser.add_argument("--liar", action="store_true", help="exactly one row shows wrong pins")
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
        fields["rule"] = Rule.CASES.value
        fields["cases"] = [_case_as_json(step, case) for case in step.cases]
    if step.rule is Rule.LIAR:
        fields["suspects"] = [row + 1 for row in step.after.suspects]
    return fields


def _print_steps(steps: Sequence[Step]) -> None:
    for number, step in enumerate(steps, 1):
        print(f"{number}. {rule_name(step.rule)}")
        for text in (formats.sentences(lit_words(step)), caption(step), *outcome_words(step)):
            if text:
                print(f"   {plain(text)}")


def _evidence(args: argparse.Namespace) -> Evidence:
    variant = read_shape(args)
    if (given := len(re.findall("[=\uff1d]", "".join(args.rows)))) > MOST_ROWS:
        raise UsageError(f"explain takes at most {MOST_ROWS} rows, not {given}", example="")
    rows = tuple(parse_rows(variant, args.rows, veils=True))
    if args.liar and not rows:
        raise UsageError("--liar needs rows, one of which lies")
    try:
        plaques = () if args.plaque is None else (read_plaque(variant, args.plaque.lower()),)
    except ValueError:
        cause = f"--plaque {args.plaque!r} is not like {_PLAQUES}, with this code's symbols"
        raise UsageError(cause, example="") from None
    return Evidence(variant, rows, plaques, args.liar)


def _first_misfit(evidence: Evidence) -> tuple[int | None, str]:
    """The first row with which no code fits, if it is a row's doing, and that in words."""
    if not replace(evidence, rows=(), lying=False).fitting():
        return None, "no code fits the plaque"
    if evidence.lying:
        return None, "no code fits all rows but exactly one"
    rows = evidence.rows
    place = next(n for n in range(len(rows) + 1) if not replace(evidence, rows=rows[:n]).fitting())
    return place, f"no code fits once row {place} ({row_text(rows[place - 1])}) is added"


def run(args: argparse.Namespace) -> int:
    evidence = _evidence(args)
    remaining = evidence.fitting().bit_count()
    if not remaining:
        place, cause = _first_misfit(evidence)
        complain(cause)
        if args.json:
            print(json.dumps({"steps": [], "remaining": 0, "code": None, "row": place}))
        return _NO_CODE_FITS

    steps = search.run((prove if args.proof else deduce)(evidence))
    code = steps[-1].after.code if steps else None
    if args.json:
        report = {"steps": list(map(_as_json, steps)), "remaining": remaining, "code": code}
        if evidence.lying:
            suspects = steps[-1].after.suspects if steps else ()
            report["liar"] = suspects[0] + 1 if len(suspects) == 1 else None
        print(json.dumps(report))
        return 0
    _print_steps(steps)
    print(plain(tr("The code is {code}.", code=code) if code else counter_words(remaining)))
    return 0
