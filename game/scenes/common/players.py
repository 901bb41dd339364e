"""Who is playing? A card for each player, and the way to add, rename and remove one."""

from dataclasses import dataclass, replace
from functools import partial

from game.play.offer import Naming
from game.play.players import Players
from game.rules.records import Player
from game.scenes import routes
from game.scenes.framework import Scene
from game.scenes.parts.naming import name_field
from game.scenes.parts.player_chip import portrait
from game.text import formats
from game.text.controls import with_choice
from game.text.refusals import DeclinedError
from game.text.translation import tr, trn
from game.ui.core import Box, Column, Grid, Node
from game.ui.paint import SMALL, Metal, Style
from game.ui.vault import Door, titled
from game.ui.widgets import Button, Display, Heading, Key, Text, glyph

_CARD = (230, 290)
_LOW_CARD = 150


@dataclass(eq=False)
class WhoIsPlayingScene(Scene[routes.WhoIsPlaying]):
    players: Players

    def shown(self) -> None:
        players = self.players
        self._current = players.current
        self._games = {player: players.games_finished(player) for player in players.all()}
        self.first_focus = f"player-{self._current.number}" if players.several else "add"

    def build(self, style: Style) -> Node:
        cards = [self._card(player, style) for player in self._games]
        plus = Column(
            glyph("plus", 22 if style.large_text else 44, "accent"),
            Heading(tr("Add a player"), 18, align=0.5),
            align=0.5,
        )
        cards.append(Key("add", tr("Add a player"), self._add, plus, 8))
        lines = -(-len(cards) // (2 if style.portrait else 5))
        columns = -(-len(cards) // lines)
        grid = Box(
            Grid(cards, columns, gap=10),
            least=(0, _LOW_CARD * min(lines, 4) if style.portrait else 0),
            most=(_CARD[0] * columns * style.text_scale, _CARD[1] * lines),
        )
        own = tr("Each player has their own games, progress and settings. High scores are shared.")
        door = Door(Metal.STEEL) if style.portrait and lines < 3 and not style.large_text else None
        body = Column(door, grid.grown(not door), Display(Text(own, 16, align=0.5)), gap=10)
        return titled(self.nav.back, tr("Who is playing?"), body)

    def _card(self, player: Player, style: Style) -> Node:
        name, chosen = formats.isolated(player.name), player == self._current
        games = trn("{count} game played", "{count} games played", self._games[player])
        face = Column(
            portrait(player, 22 if style.large_text else 34, 110).grown(),
            Heading(name, 18, "accent" if chosen else "text", 0.5),
            Text(games, SMALL, "text", 0.5),
            gap=2,
        )
        spoken = with_choice(name, chosen=chosen)
        choose = partial(self._choose, player)
        key = Key(f"player-{player.number}", formats.sentences([spoken, games]), choose, face, 8)
        key.chosen = chosen
        change = Button(
            f"change-{player.number}",
            "",
            partial(self._change, player),
            icon="pencil",
            spoken=tr("Rename or remove {name}", name=name),
        )
        return Column(key.grown(), change, gap=3)

    def _choose(self, player: Player) -> None:
        self.players.choose(player)
        self.nav.reset(routes.Menu())
        if self.route.then:
            self.route.then()

    def _name_field(self, title: str, player: Player | None = None) -> routes.Field:
        """A `player` may keep their own name."""
        field = name_field(Naming())

        def check(name: str) -> None:
            field.check(name)
            if self.players.named(name) not in (None, player):
                raise DeclinedError(tr("Another player has that name. Choose a different one."))

        return replace(field, title=title, check=check)

    def _add(self) -> None:
        """The first player is named first, so that they can tell which card is theirs."""
        if not self.players.unnamed:
            self._ask_for_newcomer()
            return
        # Translators: asked before a second player is added. The answer is the first one's name.
        field = self._name_field(tr("Who has been playing until now?"), self._current)
        why = tr("The games played so far will stay under this name.")
        self.nav.go(routes.TextEntry(replace(field, help=why), self._name_first))

    def _name_first(self, name: str) -> None:
        self.players.rename(self._current, name)
        self._ask_for_newcomer()

    def _ask_for_newcomer(self) -> None:
        self.nav.go(routes.TextEntry(self._name_field(tr("The new player’s name")), self._added))

    def _added(self, name: str) -> None:
        self.interaction.focus = f"player-{self.players.add(name).number}"

    def _change(self, player: Player) -> None:
        field, done = self._name_field(tr("Name"), player), partial(self.players.rename, player)
        rename = partial(self.nav.go, routes.TextEntry(field, done, player.name))
        if not self.players.several:
            rename()
            return
        choices = (
            routes.Choice(tr("Rename"), rename),
            routes.Choice(tr("Remove"), partial(self._confirm_removal, player)),
            routes.Choice(tr("Cancel")),
        )
        question = tr("What do you want to do with this player?")
        self.nav.go(routes.Dialog(formats.isolated(player.name), question, choices, "person"))

    def _confirm_removal(self, player: Player) -> None:
        title = tr("Remove {name}?", name=formats.isolated(player.name))
        stake = tr("All their games, progress and high scores will go. A backup is made first.")
        remove = routes.Choice(tr("Remove"), partial(self._remove, player))
        self.nav.go(routes.confirmation(title, stake, remove))

    def _remove(self, player: Player) -> None:
        if not self.players.remove(player):
            raise DeclinedError(tr("A backup could not be made, so the player was not removed."))
        self.output.show(tr("{name} was removed.", name=formats.isolated(player.name)))
