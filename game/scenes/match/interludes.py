"""What lies beside the sheet when nobody is writing or stamping."""

from collections.abc import Callable
from functools import partial

from game.input.actions import Action
from game.play.match.view import SeatView, Stake
from game.rules.match import Act, Move
from game.text import match as words
from game.text.mood import Mood
from game.text.translation import tr, trc
from game.ui.core import Box, Column, Command, Node, Zoom
from game.ui.desk import Note, Paper, legend
from game.ui.vault import Robot
from game.ui.widgets import Button, Text, glyph


def challenge_question(
    view: SeatView, play: Callable[[Move], None], play_on: Command | None
) -> list[Node | None]:
    """What a challenge risks. With no way to `play_on`, this is the last chance."""
    free = view.stake is Stake.NOTHING
    challenge, accept = (partial(play, Move(view.seat, act)) for act in (Act.CHALLENGE, Act.ACCEPT))
    if play_on:
        note = Note(view.seat, tr("Challenge the clues?"))
        decline = Button("not-now", tr("Not now"), play_on, Action.BACK, primary=True)
    else:
        note = Note(view.seat, words.task(view), words.situation(view))
        decline = Button("accept", tr("Accept the clues"), accept, primary=not free)
    stake = Column(glyph("eye", 40, "accent"), Text(words.stake(view), 17, align=0.5), align=0.5)
    return [
        note,
        Paper(Zoom(stake, 1.3), view.seat, 12).grown(1.2),
        Box(Button("challenge", trc("verb", "Challenge"), challenge, primary=free), least=(0, 56)),
        Box(decline, least=(0, 56)),
    ]


def waiting(view: SeatView, news: str, since: float) -> list[Node | None]:
    level = words.player_kind(view.setup.seats[view.actor].computer)
    robot = Column(Robot(Mood.THINKING, 64, since), Text(level, 17, align=0.5), align=0.5)
    return [
        Note(view.actor, words.task(view), words.situation(view) or news, legend()),
        Paper(robot, view.actor, 16).grown(2),
    ]
