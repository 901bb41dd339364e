"""Heist, in words."""

from enum import Enum

from game.play.heist.session import HeistView
from game.rules.heist.break_in import BreakIn
from game.rules.heist.doors import SHORT, Job, plan_id
from game.rules.heist.heist import Heist
from game.rules.heist.progress import Progress
from game.rules.heist.tools import SACK_PRICE, Tool
from game.rules.heist.waste import costliest, drain, misses
from game.text import formats
from game.text.locks import lock_name, lock_rule
from game.text.modes import code_shape
from game.text.mood import Mood
from game.text.translation import tr, trc, trn


class Danger(Enum):
    """The value is the fullest purse at which it is felt."""

    ALARM = 3
    UNEASY = 6
    CALM = 999


def danger(purse: int) -> Danger:
    return next(each for each in Danger if purse <= each.value)


def title() -> str:
    # Translators: a daring robbery of a vault, as in a film.
    return trc("mode", "Heist")


def level_name(level: int) -> str:
    # Translators: how hard a Heist is, from 1 to 5.
    return title() if level == SHORT else tr("Alarm level {level}", level=level)


def full_title(level: int) -> str:
    return title() if level == SHORT else tr("Heist, level {level}", level=level)


def door_place(view: HeistView) -> str:
    return tr("Door {number} of {doors}", number=len(view.done) + 1, doors=view.doors)


def purse_words(purse: int) -> str:
    return trn("{count} guess in your purse.", "{count} guesses in your purse.", purse)


def loot_words(loot: int) -> str:
    return tr("Loot: {loot}.", loot=loot)


def state_words(view: HeistView) -> str:
    return formats.sentences([door_place(view), purse_words(view.purse), loot_words(view.loot)])


def size_words(job: Job) -> str:
    return code_shape(job.variant(0))


def job_words(job: Job) -> str:
    usual = trn("It takes about {count} guess.", "It takes about {count} guesses.", job.usual)
    pay = trn("It pays back {count} guess.", "It pays back {count} guesses.", job.pay)
    about = [lock_name(job.lock), lock_rule(job.lock), size_words(job), usual]
    return formats.sentences([*about, pay if job.pay else "", loot_words(job.loot)])


def tool_name(tool: Tool) -> str:
    return {
        Tool.STETHOSCOPE: trc("tool", "Stethoscope"),
        # Translators: an electric torch, or flashlight.
        Tool.TORCH: trc("tool", "Torch"),
        Tool.DRILL: trc("tool", "Drill"),
        Tool.SACK: trc("tool", "Big sack"),
    }[tool]


def tool_use(tool: Tool) -> str:
    return {
        Tool.STETHOSCOPE: tr("Hear which symbol is in one slot."),
        Tool.TORCH: tr("See how many times one symbol is in the code."),
        Tool.DRILL: tr("Remove a lock’s trick before you guess. You get only half the loot."),
        Tool.SACK: trn(
            "Double one door’s loot. It is heavy, so it costs {count} guess.",
            "Double one door’s loot. It is heavy, so it costs {count} guesses.",
            SACK_PRICE,
        ),
    }[tool]


def held_words(view: HeistView) -> str:
    tools = formats.sequence([tool_name(tool) for tool in view.tools])
    return tr("Your tools: {tools}.", tools=tools) if tools else ""


def robot(view: HeistView) -> tuple[Mood, str]:
    """Its face and its line follow the purse."""
    door, last = view.door, len(view.done) + 1 == view.doors
    if door and last and Tool.SACK in view.tools and view.purse - SACK_PRICE >= door.job.usual:
        return Mood.PLEASED, tr("The last door! Do not forget the big sack.")
    match danger(view.purse):
        case Danger.ALARM if {Tool.STETHOSCOPE, Tool.TORCH} & set(view.tools):
            return Mood.WORRIED, tr("Footsteps! This may be the time for a tool.")
        case Danger.ALARM if view.purse == 1:
            return Mood.AMAZED, tr("Our last guess! Make it count.")
        case Danger.ALARM:
            return Mood.WORRIED, tr("Footsteps! Think before you check.")
        case Danger.UNEASY:
            return Mood.THINKING, tr("Careful. We are running low on guesses.")
    if not view.done:
        return Mood.PLEASED, tr("Each check costs a guess. Run out, and we are caught!")
    lines = (
        tr("Nobody has heard a thing."),
        tr("Slow and steady. There is no clock."),
        tr("Save some guesses. The last door will need them."),
    )
    return Mood.SMUG, lines[(len(view.done) - 1) % len(lines)]


def headline(game: Heist) -> str:
    if game.progress.won:
        return tr("Clean getaway!")
    return tr("Called off") if game.gave_up else tr("Caught!")


def outcome(game: Heist) -> str:
    run = game.progress
    if run.won:
        return trn(
            "Got away with {count} guess left", "Got away with {count} guesses left", run.purse
        )
    door = run.cracked + 1
    if game.gave_up:
        return tr("Called off at door {door}", door=door)
    return tr("Caught at door {door}", door=door)


def break_in_words(number: int, break_in: BreakIn) -> str:
    took = tr(
        "Guesses used: {spent}. It usually takes {usual}.",
        spent=break_in.spent,
        usual=break_in.usual,
    )
    tools = formats.sequence([tool_name(tool) for tool in break_in.tools])
    fate = loot_words(break_in.loot) if break_in.cracked else tr("Not cracked")
    return formats.sentences(
        [door_name(number, break_in), took, tools, fee_words(break_in.fee), fate]
    )


def fee_words(fee: int) -> str:
    if not fee:
        return ""
    return trn("The big sack cost {count} guess.", "The big sack cost {count} guesses.", fee)


def door_name(number: int, break_in: BreakIn) -> str:
    return tr("Door {number}: {lock}", number=number, lock=lock_name(break_in.job.lock))


def verdict(run: Progress) -> str:
    """Which door cost most, and why."""
    if (door := costliest(run)) is None:
        return tr("No door took more guesses than usual.")
    break_in, number = run.break_ins[door], door + 1
    if (extra := break_in.spent - break_in.usual) <= 0:
        return trn(
            "Door {door} cost you most: it took {count} guess more than it paid back.",
            "Door {door} cost you most: it took {count} guesses more than it paid back.",
            drain(break_in),
            door=number,
        )
    said = trn(
        "Door {door} cost you most: {count} guess more than usual.",
        "Door {door} cost you most: {count} guesses more than usual.",
        extra,
        door=number,
    )
    if not (wild := misses(break_in)):
        return said
    why = trn(
        "{count} guess there did not fit the rows before it.",
        "{count} guesses there did not fit the rows before them.",
        wild,
    )
    return f"{said} {why}"


def unused_words(run: Progress) -> str:
    tools = formats.sequence([tool_name(tool) for tool in run.tools])
    return tr("Never used: {tools}.", tools=tools) if tools else ""


def origin_words(game: Heist) -> str:
    """Where a run came from, if its codes may have been known."""
    if game.shared:
        return tr("Friend’s Heist")
    return tr("From a backup") if game.restored else ""


def share_text(game: Heist) -> str:
    """A mark for each guess at each door, which gives no symbol away."""
    run = game.progress
    heading = f"Codebreaker {full_title(game.plan.level)} {run.cracked}/{run.doors}"
    doors = [
        f"{'●' * break_in.spent}{'✓' if break_in.cracked else '✗'} {lock_name(break_in.job.lock)}"
        for break_in in run.break_ins
    ]
    score = tr("Score: {score}.", score=run.score)
    ticket = tr("Heist ID {id}", id=plan_id(game.plan))
    return "\n".join(filter(None, [heading, *doors, score, origin_words(game), ticket]))
