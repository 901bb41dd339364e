"""Entering a name, a puzzle id or a PIN, with keys on screen for those who have no keyboard."""

from functools import partial

from game.input.actions import DIRECTIONS, Action, Input, Press
from game.rules.puzzle import LOOK_ALIKES
from game.scenes import routes
from game.scenes.base import Scene
from game.system.audio import Sound
from game.text.characters import can_draw
from game.text.refusals import DeclinedError
from game.ui.buttons import Button, Key
from game.ui.frames import titled
from game.ui.layout import Box, Column, Flow, Grid, Node
from game.ui.style import Style
from game.ui.text import Heading, caption
from game.ui.widgets import Panel

_SETTLE = 0.6


class TextEntryScene(Scene[routes.TextEntry]):
    deletes = True

    def set_up(self) -> None:
        field = self.route.field
        self._text, self._untouched = self.route.text, True
        self.typing = not field.keys.isdigit()
        self.first_focus = f"key-{field.keys[0]}"
        self._presses = (-_SETTLE, -_SETTLE)
        if field.guarded:
            self.deaf_until = self.now + _SETTLE

    def intercept(self, item: Input) -> bool:
        if isinstance(item, Press) and item.player is not None and item.action not in DIRECTIONS:
            self._presses = (self._presses[1], self.now)
        return False

    def build(self, style: Style) -> Node:
        field = self.route.field
        shown = "•" * len(self._text) if field.masked else self._text
        cursor = "_" * (len(shown) < field.length)
        box = Panel(Heading(shown + cursor, 32, "accent", 0.5), pad=8, edge="accent")
        keys = [
            Key(f"key-{key}", key.strip() or "Space", partial(self.enter, key), self._cap(key), 4)
            for key in field.keys
        ]
        for key in keys:
            key.discreet = field.masked
        columns = 5 if field.masked else 8 if style.portrait or len(keys) % 8 == 0 else 10
        lines = -(-len(keys) // columns)
        keyboard = Box(Grid(keys, columns, gap=6), most=(92 * columns, 84 * lines))
        footer = Flow(
            Button("delete", "Delete", self._delete, Action.DELETE).grown(),
            Button("done", "Done", self._done, Action.CHECK, primary=True).grown(2),
        )
        # In portrait everything sits low, within reach.
        body = Column(
            caption(field.help, 0.5),
            Box(box, most=(460, 70)),
            Box(keyboard, least=(0, 66 * lines if style.portrait else 0)).grown(not style.portrait),
            gap=12 if style.portrait else 8,
            align=0.9,
        )
        return titled(self.nav.back, field.title, body, Box(footer, least=(0, 52), most=(760, 52)))

    @staticmethod
    def _cap(key: str) -> Node:
        return Heading(key, 22, align=0.5) if key != " " else caption("space", 0.5)

    def enter(self, text: str) -> None:
        field = self.route.field
        for character in text.upper():
            if character not in field.keys:
                # A name may hold any letter that can be drawn; an id is often typed with dashes.
                if character in " -":
                    continue
                if character.translate(LOOK_ALIKES) in field.keys:
                    character = character.translate(LOOK_ALIKES)
                elif not (" " in field.keys and can_draw(character)):
                    raise DeclinedError("That character cannot be used here.")
            if self._untouched:
                self._text, self._untouched = "", False
            if len(self._text) >= field.length:
                raise DeclinedError(f"There is room for {field.length}. Press Done, or Delete.")
            self._text += character
            self.output.play(Sound.SECRET)
            self.output.say("Entered" if field.masked else character)

    def _delete(self) -> None:
        if not self._text:
            raise DeclinedError("There is nothing to delete.")
        self._text, self._untouched = self._text[:-1], False
        self.output.play(Sound.CLEAR)
        self.output.say("Deleted")

    def _done(self) -> None:
        field, text = self.route.field, " ".join(self._text.split())
        if field.guarded and self.now - self._presses[0] < _SETTLE:
            raise DeclinedError("Take a moment to check the letters, then press Done.")
        if field.masked:
            self._text = ""
        field.check(text)
        self.nav.back()
        self.route.done(text)
