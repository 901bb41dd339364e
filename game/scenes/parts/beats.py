"""Steps of reasoning as what is shown at each press."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from game.play.marks import noted
from game.rules.draft import GAP
from game.rules.feedback import Row
from game.rules.notes import Notes
from game.rules.variant import Variant
from game.solver import Case, Fact, Rule, Step
from game.text import formats, reasoning
from game.text.translation import tr, trc
from game.ui.board.marks import NO_MARKS, Marks, Place

_UNWIRED = (Rule.CODES_LEFT, Rule.NAME_IT, Rule.LIAR)
"""These are about whole rows, and not about pegs."""


@dataclass(frozen=True)
class Beat:
    """Its marks turn the notes from `before` to `notes`. `spoken` tells what the picture shows.

    While something is supposed, `facts` are the notes that stand whatever becomes of it.
    """

    title: str
    text: str
    notes: Notes
    before: Notes | None = None
    marks: Marks = NO_MARKS
    spoken: str = ""
    step: Step | None = None
    facts: Notes | None = None
    guess: str = ""
    """What stands in the answer row, in place of what the notes settle."""
    prompt: str = ""
    added: tuple[Row, ...] = ()
    """The row that a last try has added."""

    @property
    def cases(self) -> tuple[Case, ...]:
        return self.step.cases if self.step else ()

    @property
    def supposed(self) -> bool:
        return self.facts is not None

    def slots(self, variant: Variant, notes: Notes) -> str:
        options = (notes.options(slot, variant.alphabet) for slot in range(variant.length))
        return self.guess or "".join(left if len(left) == 1 else GAP for left in options)


def _places(facts: Iterable[Fact], *, out: bool) -> tuple[Place, ...]:
    chosen = (fact for fact in facts if (fact.count == 1 and not fact.holds) == out)
    return tuple(dict.fromkeys((fact.slot, fact.symbol) for fact in chosen))


def _read(step: Step) -> frozenset[Place]:
    places = {(fact.slot, fact.symbol) for fact in step.counted}
    if step.unplaced:
        places.update((slot, step.unplaced) for slot in range(step.before.variant.length))
    return frozenset(places)


def step_marks(*steps: Step) -> Marks:
    # The pegs of a "what if?" belong to its last link, which is only supposed.
    seen_rows = [seen for step in steps if step.rule is not Rule.SUPPOSE for seen in step.evidence]
    lit = [] if steps[-1].rule in _UNWIRED else seen_rows
    facts = [fact for step in steps if step.rule not in _UNWIRED for fact in step.facts]
    suspects = steps[-1].after.suspects
    return Marks(
        frozenset(seen.row for seen in seen_rows),
        frozenset((seen.row, slot) for seen in lit for slot in seen.pegs),
        # Where the point is that no pin is solid, the hollow ones show it.
        frozenset((s.row, pin) for s in lit for pin in s.pins or range(s.played.clue.total)),
        steps[0].spent if lit and len(steps) == 1 else frozenset(),
        any(step.plaque for step in steps),
        _places(facts, out=True),
        _places(facts, out=False),
        tuple(case.chain[-1].rows if case.chain else () for step in steps for case in step.cases),
        doubted=frozenset(suspects),
        read=_read(steps[0]) if len(steps) == 1 else frozenset(),
    )


def _chosen(step: Step, case: Case) -> Marks:
    """The row of whose pegs a case chooses some, and drops the rest."""
    if not (step.ask and step.evidence):
        return Marks(frozenset(case.trusted))
    (seen,), chosen = step.evidence, (*step.known, *case.supposed)
    guess = seen.played.guess
    pegs = {
        (seen.row, slot): Fact(peg, slot) in chosen
        or Fact(peg, count=guess[: slot + 1].count(peg)) in chosen
        for slot, peg in enumerate(guess)
    }
    return Marks(
        frozenset({seen.row}),
        frozenset(peg for peg, earns in pegs.items() if earns),
        frozenset((seen.row, pin) for pin in seen.pins),
        frozenset(peg for peg, earns in pegs.items() if not earns),
    )


def step_beat(step: Step, notes: Notes) -> Beat:
    title, text = reasoning.rule_name(step.rule), reasoning.caption(step)
    after, spoken = noted(notes, step), reasoning.spoken(step)
    beat = Beat(title, text, after, notes, step_marks(step), spoken, step, guess=step.guess)
    if step.rule is Rule.NAME_IT:
        clues = (case.clue for case in step.cases if case.holds)
        return replace(beat, guess="", added=tuple(Row(step.guess, clue) for clue in clues if clue))
    return beat


def proof_beats(steps: Sequence[Step], notes: Notes) -> list[Beat]:
    """A beat for each step, starting from these notes."""
    beats: list[Beat] = []
    for step in steps:
        beats.append(step_beat(step, beats[-1].notes if beats else notes))
    return beats


def case_beats(beat: Beat, step: Step, case: Case) -> Iterator[Beat]:
    """One of a beat's cases, link by link."""
    title, notes = trc("rule of reasoning", "What if?"), beat.before or Notes()
    facts = notes if beat.facts is None else beat.facts
    opening = replace(step, facts=case.supposed, after=case.start)
    # A row that is only supposed to be true gets no tick.
    doubted = beat.marks.doubted if beat.supposed else frozenset(step.before.suspects)
    marks = replace(_chosen(step, case), ink="accent", doubted=doubted)
    text, spoken = reasoning.opening(step, case), reasoning.supposition(case)
    last = Beat(title, text, noted(notes, opening), notes, marks, spoken, facts=facts)
    yield last
    for link in case.chain:
        shown = step_beat(link, last.notes)
        marks = replace(shown.marks, ink="accent", doubted=doubted)
        last = replace(shown, title=title, marks=marks, facts=facts)
        if link is case.chain[-1]:
            title, marks = tr("That cannot be."), replace(last.marks, ink="bad", out=(), sure=())
            spoken = formats.sentences([last.spoken, title])
            last = replace(
                last, title=title, notes=shown.before or notes, marks=marks, spoken=spoken
            )
        yield last
