"""Entering a name or a puzzle id, with keys on screen for those who have no keyboard."""

import unicodedata
from functools import partial

from bidi import get_base_level
from pygame import Rect
from unicode_segmentation_rs import graphemes

from game.input.actions import DIRECTIONS, Action, Composing, Device, Input, Pasted, Press, Typed
from game.input.mashing import MashWatch
from game.rules.ids import LOOK_ALIKES
from game.scenes import routes
from game.scenes.framework import Scene, is_a_press
from game.system.audio import Sound
from game.text import formats
from game.text.refusals import DeclinedError
from game.text.translation import can_draw, tr, trc, trn
from game.ui.core import Box, Column, Control, Flow, Grid, LeftToRight, Node, Page
from game.ui.paint import Style
from game.ui.vault import titled
from game.ui.widgets import Button, Display, Glow, Heading, Key, Panel, Strip, caption

_SETTLE = 0.6
_FIELD = "field"
_CURSOR, _INNER_CURSOR = "_", "|"
_LONGEST_COMPOSITION = 12
_LONGEST_PASTE = 5_000


class _Field(Box):
    def __init__(self, child: Node, control: Control) -> None:
        super().__init__(child)
        self._control = control

    def fill(self, page: Page, box: Rect) -> None:
        self._control.rect = box
        page.add(self._control)
        super().fill(page, box)


class TextEntryScene(Scene[routes.TextEntry]):
    deletes = True
    typing = True

    def set_up(self) -> None:
        field = self.route.field
        self._before, self._after = self.route.text, ""  # Either side of the cursor.
        self._untouched = True
        self._composition = ""
        self._any_script = " " in field.keys
        has_keys = self.shell.prompts.device in (Device.KEYBOARD, Device.MOUSE)
        self.first_focus = _FIELD if has_keys else f"key-{field.keys[0]}"
        self._mashing = MashWatch()

    @property
    def _text(self) -> str:
        return self._before + self._after

    def announcement(self) -> str:
        field, held = self.route.field, self._text
        return formats.sentences([field.title, field.help, formats.isolated(held) if held else ""])

    def intercept(self, item: Input) -> bool:
        if self.route.field.guarded:
            if is_a_press(item) and not (isinstance(item, Press) and item.action in DIRECTIONS):
                self._mashing.press(self.now)
            if self.now < self.opened + _SETTLE:
                return True
        match item:
            case Composing(text):
                self._composition = text
                return True
            case Pasted(text):
                self._paste(text)
                return True
            case Typed():
                self._composition, self.interaction.focus = "", _FIELD
        return False

    def build(self, style: Style) -> Node:
        field = self.route.field
        keys = [self._key(key) for key in field.keys]
        columns = 8 if style.portrait or len(keys) % 8 == 0 else 10
        lines = -(-len(keys) // columns)
        keyboard = Box(
            Panel(LeftToRight(Grid(keys, columns, gap=4)), pad=12 if style.roomy else 6),
            least=(0, 66 * lines if style.portrait else 0),
            most=(92 * columns, 84 * lines),
        )
        footer = Flow(
            Button("delete", tr("Delete"), self._delete, Action.DELETE).grown(),
            Button("done", tr("Done"), self._done, Action.CHECK, primary=True).grown(2),
        )
        # In portrait everything sits low, within reach.
        body = Column(
            Box(self._display(), most=(560, 96)),
            keyboard.grown(not style.portrait),
            gap=12 if style.roomy else 6,
            align=0.9,
        )
        return titled(self.nav.back, field.title, body, Box(footer, least=(0, 52), most=(760, 52)))

    def _display(self) -> Node:
        field = self.route.field
        replaced = self._untouched and self._composition
        shown = "" if replaced else self._text
        cursor = _CURSOR if len(shown) < field.length and not self._composition else ""
        if self._after:
            shown, cursor = self._before + _INNER_CURSOR + self._after, ""
        # The cursor follows the letters that are typed, in whichever direction they run.
        words = (
            formats.isolated(shown) + cursor
            if self._untouched
            else formats.isolated(shown + cursor)
        )
        composing = Heading(formats.isolated(self._composition[-_LONGEST_COMPOSITION:]), 28)
        line = Flow(
            Glow(Heading(words, 32, "accent", 0.5)),
            Strip(composing, lit=True) if self._composition else None,
            gap=2,
            align=0.5,
        )
        label = tr("Left and right move the cursor.")
        steers = {way: partial(self._move, way) for way in (Action.LEFT, Action.RIGHT)}
        return _Field(
            Display(Column(caption(field.help, 0.5), LeftToRight(line), gap=0, align=0.5)),
            Control(_FIELD, label, self._to_end, Rect(), steers=steers),
        )

    def _move(self, way: Action) -> None:
        """By a whole letter, with its accents, in the direction in which the text runs."""
        backwards = Action.RIGHT if get_base_level(self._text or " ") else Action.LEFT
        before, after = graphemes(self._before, True), graphemes(self._after, True)
        if way is backwards and before:
            after.insert(0, before.pop())
        elif way is not backwards and after:
            before.append(after.pop(0))
        self._before, self._after, self._untouched = "".join(before), "".join(after), False
        self.interaction.navigated = False
        self.output.play(Sound.MOVE)
        # Translators: spoken when the cursor is after the last letter.
        self.output.say((after[0].strip() or trc("key", "Space")) if after else tr("The end"))

    def _to_end(self) -> None:
        self._before, self._after, self._untouched = self._text, "", False
        self.interaction.navigated = False

    def _key(self, character: str) -> Key:
        space = trc("key", "Space")
        spoken = character.strip() or space
        cap = Heading(character if character.strip() else "␣", 22, align=0.5)
        return Key(f"key-{character}", spoken, partial(self.enter, character), cap, 4)

    def _accepted(self, text: str) -> str:
        """A name keeps its letters as they were typed. Other fields take only their own keys."""
        keys = self.route.field.keys
        if self._any_script:
            text = "".join(" " if c.isspace() else c for c in unicodedata.normalize("NFC", text))
            if not all(map(can_draw, text)):
                raise DeclinedError(tr("The game cannot draw that character. Try another."))
            return text
        # An id is often typed with dashes, and an input method gives wide letters.
        typed = [c for c in unicodedata.normalize("NFKC", text).upper() if c not in " -"]
        text = "".join(c if c in keys else c.translate(LOOK_ALIKES) for c in typed)
        if not set(text) <= set(keys):
            raise DeclinedError(tr("Use only the keys on the screen."))
        return text

    def enter(self, text: str) -> None:
        field, added = self.route.field, self._accepted(text)
        if not added:
            return
        before = "" if self._untouched else self._before
        whole = unicodedata.normalize("NFC", before + added)
        room = field.length - len(self._after)
        self._before, self._untouched = whole[:room], False
        if len(whole) > room:
            raise DeclinedError(
                trn(
                    "There is room for {count} character. Press Done, or Delete.",
                    "There is room for {count} characters. Press Done, or Delete.",
                    field.length,
                )
            )
        self.output.play(Sound.SECRET)
        self.output.say(added.strip() or trc("key", "Space"))

    def _paste(self, text: str) -> None:
        if not text.strip():
            raise DeclinedError(tr("There is nothing to paste."))
        if len(text) > _LONGEST_PASTE:  # A long run of accents is slow to normalise.
            raise DeclinedError(
                tr("That is over {most} characters, too long to paste.", most=_LONGEST_PASTE)
            )
        if pick := self.route.field.pick:
            text, self._after, self._untouched = pick(text), "", True
        self.enter(text.strip())

    def _delete(self) -> None:
        self._keep(self._before[:-1], self._after)

    def unclaimed(self, action: Action) -> None:
        if action is Action.CLEAR:
            self._keep(self._before, "".join(graphemes(self._after, True)[1:]))

    def _keep(self, before: str, after: str) -> None:
        if before + after == self._text:
            raise DeclinedError(tr("There is nothing to delete."))
        self._before, self._after, self._untouched = before, after, False
        self.output.play(Sound.CLEAR)
        self.output.say(tr("Deleted"))

    def _done(self) -> None:
        field, text = self.route.field, " ".join(self._text.split())
        if self._mashing.detected:
            raise DeclinedError(tr("Take a moment to check the letters, then press Done."))
        field.check(text)
        self.nav.back()
        self.route.done(text)
