"""Who is playing, as a button that leads to the other players."""

from functools import partial
from typing import Any

from game.play.players import Players
from game.rules.records import Player
from game.scenes import routes
from game.scenes.framework import Navigator
from game.text import formats
from game.text.translation import tr
from game.ui.core import Line, Node
from game.ui.paint.pegs import peg
from game.ui.widgets import Button, Heading, Key, Picture


def portrait(player: Player, size: float, most: float = 0) -> Node:
    return Picture(
        lambda style, px: peg(player.symbol, px, style.theme.light, flat=style.theme.flat),
        size,
        most=most,
    )


def player_chip(players: Players, nav: Navigator[Any]) -> Node | None:
    if not players.offered:
        return None
    choose = partial(nav.go, routes.WhoIsPlaying())
    if not players.several:
        # Translators: a button that leads to the people who share this computer.
        return Button("players", tr("Players"), choose, icon="person")
    player = players.current
    name = formats.isolated(player.name)
    spoken = tr("{name} is playing. Change player", name=name)
    return Key("players", spoken, choose, Line(portrait(player, 28), Heading(name, 16), gap=6))
