"""Choosing a secret. Only the envelope's window shows anything that depends on it."""

from dataclasses import dataclass

from game.input.actions import Action, Device
from game.rules.draft import GAP, Draft
from game.rules.match import Act, Move
from game.rules.refusal import Reason, RefusalError
from game.rules.variant import DIGITS
from game.scenes import routes
from game.scenes.match.seated import SeatedScene
from game.scenes.parts.covered_keys import FIRST_FOCUS, CoveredKeys
from game.system.audio import Sound
from game.text import formats
from game.text import match as words
from game.text.refusals import DeclinedError
from game.text.translation import tr, trn
from game.ui.core import Flow, Node
from game.ui.desk import Envelope, Note, Window, Writing, desk, keypad, notice, score_cards
from game.ui.paint import Style
from game.ui.widgets import MIDDLE_KEY, Button


@dataclass(eq=False)
class SecretScene(SeatedScene[routes.SecretEntry]):
    deletes = True

    def set_up(self) -> None:
        self._seat_view = self.session.view
        self._draft = Draft.empty(DIGITS)
        self._keys = CoveredKeys(self.output, self._unused, self._put)
        self.first_focus = FIRST_FOCUS if self._seat_view.watched else MIDDLE_KEY

    def tick(self, steps: int) -> None:
        # Whoever types or touches has no use for the dial's digit, and might take it for theirs.
        dials = self.shell.prompts.device not in (Device.TOUCH, Device.KEYBOARD)
        if (
            dials
            and self._seat_view.watched
            and GAP in self._draft.slots
            and self._keys.digit == GAP
        ):
            self._keys.spin()
            self.stale = True

    def _unused(self) -> str:
        if GAP not in self._draft.slots:
            raise DeclinedError(tr("That is all four digits. Seal it, or delete one."))
        return "".join(digit for digit in DIGITS.alphabet if digit not in self._draft.slots)

    def _put(self, digit: str) -> None:
        self._unused()
        self._edit(self._draft.put(self._draft.next_slot(), digit))

    def _edit(self, draft: Draft) -> None:
        self._draft = draft
        self._keys.reset()
        count = len(draft.symbols)
        if count == DIGITS.length:
            self.interaction.focus = "check"
        elif self.interaction.focus == "check":
            self.interaction.focus = self.first_focus
        if self._seat_view.watched or not count:
            self.output.say(trn("{count} digit of 4.", "{count} digits of 4.", count))
        else:
            self._say()

    def save(self) -> None:
        """Whoever ends a pause must not find the number lying open."""
        if self._seat_view.watched:
            self._draft, self.interaction.focus = Draft.empty(DIGITS), self.first_focus
            self._keys.reset()
        super().save()

    def enter(self, text: str) -> None:
        self._keys.put(text)

    def _delete(self) -> None:
        self._edit(self._draft.without(self._draft.last_slot()))
        self.output.play(Sound.CLEAR)

    def unclaimed(self, action: Action) -> None:
        if action in (Action.CLEAR, Action.BACK):
            self._edit(self._draft.cleared())
            self.output.play(Sound.CLEAR)
        super().unclaimed(action)

    def _deal(self) -> None:
        self._edit(self._draft.copy_of(self.session.deal()))
        self.output.play(Sound.ENVELOPE)
        self.output.say(tr("Your number is in the window."))

    def _say(self) -> None:
        if not (digits := (self._draft.symbols + self._keys.digit).strip(GAP)):
            raise RefusalError(Reason.ROW_EMPTY)
        self.output.say(words.digits(digits))

    def _seal(self) -> None:
        self._keys.finish()
        self.session.play(Move(self._seat_view.seat, Act.SECRET, self._draft.code()))
        self.output.play(Sound.SEAL)
        self.move_on()

    def _warning(self) -> tuple[str, str]:
        view = self._seat_view
        other = words.name(view.setup, 1 - view.seat)
        if view.watched:
            return tr("{name}, look away!", name=other), tr(
                "Only the envelope’s window shows the number."
            )
        return tr("You are the Coder"), tr(
            "The computer will try to crack your number. It cannot see it."
        )

    def _advice(self) -> str:
        cover = tr("Cover the window with a hand.") if self._seat_view.watched else ""
        return formats.sentences([tr("Four different digits."), cover])

    def announcement(self) -> str:
        view = self._seat_view
        return formats.sentences(
            [words.game_number(view.score), words.task(view), self._advice(), *self._warning()]
        )

    def build(self, style: Style) -> Node:
        view, entered = self._seat_view, self._draft.symbols
        shown = (entered + self._keys.digit).ljust(DIGITS.length, GAP)[: DIGITS.length]
        keys = self._keys.build(view.seat) if view.watched else keypad(self.enter, view.seat)
        say = Button("say", tr("Say it aloud"), self._say, Action.NOTES)
        side = (
            Note(view.seat, words.task(view), self._advice()),
            Envelope(Window(view.seat, shown, lit=len(entered))).grown(0.6),
            keys.grown(),
            Flow(
                Button("delete", tr("Delete"), self._delete, Action.DELETE).grown(),
                # Translators: closes the envelope on the secret number.
                Button("check", tr("Seal it"), self._seal, Action.CHECK, primary=True).grown(1.6),
                gap=5,
            ),
            Flow(
                self.pause_button(),
                say.grown(1.4) if self.narrated else None,
                Button("deal", tr("Pick for me"), self._deal, Action.HINT).grown(1.6),
                gap=5,
            ),
        )
        titles = words.titles(view.setup, view.seat, 1 - view.seat)
        writing = Writing(1 - view.seat, seals=len(entered))
        title, text = self._warning()
        warning = notice(1 - view.seat, "eye-shut", title, text)
        if style.text_scale > 1:
            warning = Note(1 - view.seat, title)
        top = score_cards(view.score)
        return desk(style, view.seat, titles, writing, side, top=top, pinned=warning)
