import random
import re
from itertools import groupby

from game.rules.variant import CLASSIC, DIGITS, HARD
from game.solver.reasoning.reasoner import deduce
from game.solver.search import run
from game.text.reasoning import pages, rule_name, step_text, where_to_look
from game.text.symbols import plain, symbol
from tests.solver.naive import against, small, written


def test_a_step_cites_its_row_gives_its_reason_and_concludes():
    rows = written("1534=2,0 1133=0,0")
    step = run(deduce(CLASSIC, rows))[1]
    assert where_to_look(step) == "Look at row 1."
    assert symbol(CLASSIC, "5") in step_text(rows, step)
    assert plain(step_text(rows, step)) == (
        "Row 1 has 2 solid pins, so 2 of its symbols are in the right slots. "
        "Only star in slot 2 and diamond in slot 4 can still be right. "
        "So the code has star in slot 2 and diamond in slot 4."
    )


def test_what_is_only_supposed_is_never_said_to_be_known():
    rng, texts = random.Random(1), []
    for variant in (CLASSIC, HARD) * 20:
        rows = against(variant.draw(rng), [variant.draw(rng) for _ in range(5)])
        texts += (step_text(rows, step) for step in run(deduce(variant, rows)) if step.supposed)
    assert any("The code would have" in text for text in texts)
    assert not [text for text in texts if re.search("You (already )?know|You have placed", text)]


def test_every_step_is_put_into_whole_sentences_that_name_its_rows():
    rng = random.Random(1)
    for variant in (CLASSIC, HARD, DIGITS, small(4, 3), small(3, 4, repeats=False)) * 25:
        rows = against(variant.draw(rng), [variant.draw(rng) for _ in range(5)])
        for step in run(deduce(variant, rows)):
            paged = pages(rows, step)
            lit = [part for part, _ in groupby(part for part, _ in paged)]
            assert lit == ([step, *step.chain, step] if step.chain else [step])
            assert rule_name(step.rule)
            for part, text in paged:
                # An empty list would leave a space before a stop or another space.
                assert not re.search(r" [ .,:]|[{}]", text), text
                assert part.chain or all(str(row + 1) in step_text(rows, part) for row in part.rows)
                assert not (variant.digits and re.search("pin|peg", text))
