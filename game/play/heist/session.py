"""A Heist in progress. Each move is stored before it is shown."""

from dataclasses import dataclass, replace

from game.play.profile import Profile
from game.play.reading import Reading, has_met, meet, read
from game.play.repeats import RepeatWarning
from game.play.session import Session
from game.rules.draft import Draft
from game.rules.heist.break_in import BreakIn
from game.rules.heist.doors import Job
from game.rules.heist.heist import Heist
from game.rules.heist.progress import Act
from game.rules.heist.tools import Tool


@dataclass(frozen=True)
class DoorView:
    """The door that is being worked on. `met` is whether the player knows its lock."""

    job: Job
    loot: int
    reading: Reading
    draft: Draft
    met: bool


@dataclass(frozen=True)
class HeistView:
    """All that the player may know of a run. The doors that are `done` have no secrets left."""

    level: int
    doors: int
    purse: int
    loot: int
    done: tuple[BreakIn, ...]
    tools: tuple[Tool, ...]
    tools_offered: tuple[Tool, ...]
    doors_offered: tuple[Job, ...]
    door: DoorView | None


class HeistSession(Session):
    mode = Heist.mode

    def __init__(self, profile: Profile, game: Heist) -> None:
        self._profile, self._repeats, self._dropped = profile, RepeatWarning(), False
        self._saved: Heist | None = None
        self._follow(game)

    def _follow(self, game: Heist) -> None:
        run, door = game.progress, None
        if (break_in := run.at) and game.draft:
            met = has_met(self._profile, break_in.variant)
            door = DoorView(break_in.job, break_in.loot, read(break_in.positions), game.draft, met)
        self.heist = game
        self._view = HeistView(
            game.plan.level,
            run.doors,
            run.purse,
            run.loot,
            run.break_ins[: run.cracked],
            run.tools,
            run.tools_offered,
            run.doors_offered,
            door,
        )

    @property
    def view(self) -> HeistView:
        return self._view

    @property
    def begun(self) -> bool:
        return bool(self.heist.moves)

    @property
    def at_stake(self) -> bool:
        return self.begun

    def displaced(self) -> Session | None:
        old = self._profile.store.games(Heist).displaced_by(self.heist)
        return HeistSession(self._profile, old) if old else None

    def save(self) -> None:
        if self.heist is not self._saved and not (self.result or self._dropped):
            self.result, self._saved = self._profile.save(self.heist), self.heist

    def _play(self, act: Act, text: str) -> None:
        self._follow(self.heist.play(act, text))
        self.save()

    def take(self, tool: Tool) -> None:
        self._play(Act.TAKE, tool)

    def enter(self, door: int) -> None:
        self._play(Act.ENTER, str(door))

    def use(self, tool: Tool, target: str = "") -> None:
        self._play(Act.USE, f"{tool}:{target}")

    def edit(self, draft: Draft) -> None:
        self._follow(replace(self.heist, draft=draft))

    def check(self) -> None:
        if door := self._view.door:
            guess = door.draft.code()
            self._repeats.check(guess, door.reading.evidence.rows)
            meet(self._profile, door.draft.variant)
            self._play(Act.GUESS, guess)

    def give_up(self) -> None:
        if self.begun:
            self.heist = replace(self.heist, gave_up=True)
            self.save()
        else:
            self._profile.abandon(self.heist)
            self._dropped = True
