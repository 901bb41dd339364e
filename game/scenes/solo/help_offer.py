"""The robot offering a hand to a player who is stuck."""

from game.text.stump import Mood
from game.text.translation import tr
from game.ui.core import Column, Command, Line, Node
from game.ui.vault import Robot
from game.ui.widgets import Button, Display, Text


def help_words() -> str:
    return tr("So close! Only one code is left. Shall we find it together?")


def help_offer(accept: Command) -> Node:
    yes = Button("help-me", tr("Yes, please"), accept, icon="hint", primary=True)
    words = Column(Text(help_words(), 17), yes, gap=6, align=0.5)
    return Display(Line(Robot(Mood.PLEASED, 84).grown(0), words.grown(), gap=8), (10, 8))
