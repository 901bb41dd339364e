"""The robot offering a hand to a player who is stuck."""

from game.text.mood import Mood
from game.text.translation import tr
from game.ui.core import Column, Command, Flow, Line, Node, Scroll, Zoom
from game.ui.paint import Style
from game.ui.vault import Robot
from game.ui.widgets import Button, Display, Text


def help_words() -> str:
    return tr("So close! Only one code is left. Shall we find it together?")


def help_offer(style: Style, accept: Command, decline: Command) -> Node:
    yes = Button("help-me", tr("Yes, please"), accept, primary=True).grown(1.3)
    no = Button("no-help", tr("No, thanks"), decline).grown()
    robot = None if style.large_text else Robot(Mood.PLEASED, 84).grown(0)
    words = Line(robot, Text(help_words(), 17).grown(), gap=8)
    return Display(
        Column(Scroll("offer", Zoom(words, 1.3)), Flow(no, yes, gap=4), gap=6), (10, 8)
    ).grown()
