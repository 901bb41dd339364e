"""The tally sheet, with the controls for whoever's turn it is."""

from functools import partial

from game.input.actions import Action, Input, Press
from game.rules.duel import Phase
from game.rules.match import Act, Move
from game.rules.variant import DIGITS
from game.scenes import routes
from game.scenes.composer import NOTES_HELP, Composer, sound_clue
from game.scenes.duel.clue_pad import CluePad
from game.scenes.duel.seated import SeatedScene
from game.scenes.duel.tally import banner, latest_table, live_table
from game.solver.codes import counts
from game.solver.search import run
from game.system.audio import Sound
from game.text import games, match_wording
from game.text.symbols import code_words
from game.ui.board.counter import legend
from game.ui.board.rows import CodeView
from game.ui.buttons import Button
from game.ui.cached import Cached
from game.ui.frames import beside
from game.ui.layout import Box, Column, Flow, Node, Zoom
from game.ui.motion import NEVER
from game.ui.scroll import Scroll
from game.ui.style import SMALL, Style
from game.ui.text import Text
from game.ui.widgets import Panel, glyph, poster

_THINKING = 1.4
_FIRST_FOCUS = {Phase.GUESS: "key-1", Phase.CLUE: "squares-0", Phase.LAST_CHANCE: "accept"}
_HONESTY = "Clues must be true. A wrong one loses the game if it is challenged."


def _about(*, noting: bool) -> Node:
    if noting:
        return Panel(Zoom(Text(NOTES_HELP, SMALL), 1.3), (10, 3), "accent")
    return Panel(Zoom(legend(DIGITS), 1.3), (12, 4))


class SheetScene(SeatedScene[routes.Sheet]):
    def set_up(self) -> None:
        self._composer = Composer(self.shell, lambda: self.session.draft, self.session.edit)
        self._clue_pad = CluePad(self.shell)
        self._checked = [NEVER, NEVER]
        self._begin_turn()

    def _begin_turn(self) -> None:
        turn, level = self.session.turn, self.session.actor.computer
        self._clue_pad.reset()
        self._composer.next_row()
        self._decided: Move | None = None
        self._began = self.now
        self.view.focus = self.first_focus = _FIRST_FOCUS[turn.phase]
        self.view.navigated, self.stale = False, True
        if turn.phase is Phase.LAST_CHANCE:
            self.deaf_until = self.now + 0.5
        if level:
            self.worker.start(self.session.think(level), self._decide)

    def _decide(self, move: Move) -> None:
        self._decided = move

    def tick(self, steps: int) -> None:
        if self._decided and self.now >= self._began + _THINKING:
            self._play(self._decided)

    def _play(self, move: Move) -> None:
        session, output = self.session, self.output
        before = session.turn.table
        session.play(move)
        level = session.actor.computer
        if level and session.turn.phase is Phase.CLUE:  # At once, so that no quick key is lost.
            session.play(run(session.think(level)))
        if session.turn.phase not in _FIRST_FOCUS:
            self.move_on()
            return
        table = latest_table(session.match, before.decoder)
        if len(table.rows) > len(before.rows):
            self._checked[table.decoder] = self.now
            sound_clue(self.shell, DIGITS, table.rows[-1].clue)
            output.say(games.row_words(DIGITS, len(table.rows) - 1, table.rows[-1]))
            if session.match.setup.counter:
                output.say(games.counter_words(counts(DIGITS, table.rows)[-1]))
        else:
            output.play(Sound.TURN)
        self._begin_turn()
        output.say(self.announcement())

    def announcement(self) -> str:
        guess = self.session.turn.table.pending
        said = f"{match_wording.task(self.session.match)}."
        return f"{said} The guess is {code_words(DIGITS, guess)}." if guess else said

    def details(self) -> list[str]:
        return games.rows_words(DIGITS, self.session.turn.table.rows)

    def enter(self, text: str) -> None:
        phase = None if self.session.actor.computer else self.session.turn.phase
        if phase is Phase.GUESS:
            self._composer.pick(text)
        elif phase is Phase.CLUE:
            self._clue_pad.type(text)
        else:
            self.refused(f"{match_wording.task(self.session.match)}.")

    def intercept(self, item: Input) -> bool:
        # Pause is the only control while the computer thinks; a doubled Enter must not press it.
        doubled = isinstance(item, Press) and item.action in (Action.CHECK, Action.SELECT)
        return doubled and bool(self.session.actor.computer) and self.now < self._began + 0.5

    def refused(self, reason: str) -> None:
        self._composer.motion.refused = self.now
        super().refused(reason)

    def _ask_challenge(self) -> None:
        match = self.session.match
        match.duel.challenge()  # Refuses now, rather than after the question, if it is too early.
        coder = match_wording.name(match, self.session.turn.table.coder)
        stake = f"If any clue was wrong, you win.\nIf all were true, {coder} wins."
        choices = (
            routes.Choice("Challenge", partial(self._play, Move(Act.CHALLENGE))),
            routes.Choice("Not now"),
        )
        self.nav.go(routes.Dialog("Challenge the clues?", stake, choices, "eye", self.player))

    def build(self, style: Style) -> Node:
        match, phase, table = self.session.match, self.session.turn.phase, self.session.turn.table
        seat, computer = self.session.turn.seat, self.session.actor.computer
        # Against the computer the sheet stays the person's own.
        owner = 1 - seat if computer else seat
        drafting = self.session.draft.slots if phase is Phase.GUESS and not computer else ""
        tables = [
            live_table(
                match,
                latest_table(match, decoder),
                owner,
                drafting * (decoder == table.decoder),
                self._checked[decoder],
            )
            for decoder in (match.setup.first, 1 - match.setup.first)
            if decoder == table.decoder or not style.large_text
        ]
        header = Cached(
            (self, phase, seat), lambda: Flow(banner(match, style).grown(), self.pause_button())
        )
        controls = self._controls(style)
        side = Box(controls, least=(0, 380)) if style.portrait else Scroll("side", controls)
        return Box(
            Column(header, beside(style, Flow(*tables).grown(1.8), side, 10)),
            most=(1000, 1200 if style.portrait else 640),
        )

    def _controls(self, style: Style) -> Node:
        if self.session.actor.computer:
            return self._waiting()
        if self.session.turn.phase is Phase.LAST_CHANCE:
            return self._last_chance()
        return (self._answering if self.session.turn.phase is Phase.CLUE else self._guessing)(style)

    def _waiting(self) -> Node:
        level = Text(f"It plays at the {self.session.actor.computer} level.", 15, "dim", 0.5)
        return Column(
            poster(glyph("chip", 64, "accent"), level),
            Panel(legend(DIGITS)),
        )

    def _peek_button(self, *actions: Action) -> Node:
        return Button("peek", "Peek", partial(self.nav.go, routes.Peek(self.session)), *actions)

    def _challenge_button(self) -> Node:
        return Button("challenge", "Challenge", self._ask_challenge, Action.HINT).grown(1.3)

    def _guess(self) -> None:
        self._play(Move(Act.GUESS, self.session.draft.code()))

    def _guess_buttons(self) -> Node:
        composer, setup = self._composer, self.session.match.setup
        challenge = None if setup.automatic else self._challenge_button()
        peek = self._peek_button().grown() if setup.race else None
        return Column(
            Flow(composer.delete_button(), composer.clear_button(), composer.notes_button(), gap=6),
            Flow(challenge, peek, gap=6) if challenge or peek else None,
            Box(Button("check", "Guess", self._guess, Action.CHECK, primary=True), least=(0, 52)),
            gap=6,
        )

    def _guessing(self, style: Style) -> Node:
        composer, noting = self._composer, self._composer.noting
        about = Cached((self, "about", noting), partial(_about, noting=noting)).grown()
        entry = [
            Box(composer.row(), least=(0, 56)),
            composer.palette(52),
            Cached((self, "guess", noting), self._guess_buttons),
        ]
        return Column(*([*entry, about] if style.large_text else [about, *entry]), gap=6)

    def _give_clue(self) -> None:
        self._play(Move.clue(self._clue_pad.clue()))

    def _clue_buttons(self, style: Style) -> Node:
        give = Button("check", "Give clue", self._give_clue, Action.CHECK, primary=True)
        parts = [Panel(Text(_HONESTY, SMALL, "dim"), (10, 5)), Box(give, least=(0, 52))]
        return Column(*(parts[::-1] if style.large_text else parts))

    def _answering(self, style: Style) -> Node:
        guess = CodeView(DIGITS, self.session.turn.table.pending, 42).grown()
        return Column(
            Flow(guess, Box(self._peek_button(Action.NOTES), least=(72, 0))),
            self._clue_pad.build().grown(),
            Cached((self, "clue"), partial(self._clue_buttons, style)),
        )

    def _last_chance(self) -> Node:
        text = "No guesses are left. If you think that a clue was wrong, say so now."
        accept = Button("accept", "Accept the clues", partial(self._play, Move(Act.ACCEPT)))
        return Column(
            poster(glyph("eye", 48, "accent"), Text(text, 17, align=0.5)),
            Box(self._challenge_button(), least=(0, 54)),
            Box(accept, least=(0, 54)),
        )
