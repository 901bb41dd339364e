"""A game in play: the sheet, with the tools for whoever's turn it is."""

from dataclasses import dataclass, replace

from game.input.actions import Action, Input, Press
from game.play.match.session import Answered
from game.play.match.view import SeatView, Stake, TableView, When
from game.rules.draft import Draft
from game.rules.match import Act, Move
from game.rules.match_game import FOUR_CIRCLES, FOUR_SQUARES, Phase
from game.rules.shapes import shapes_of
from game.rules.variant import DIGITS
from game.scenes import routes
from game.scenes.match.counting import ENVELOPE, Counting, sound_shapes
from game.scenes.match.guessing import Guessing, notes_help
from game.scenes.match.interludes import challenge_question, waiting
from game.scenes.match.looking import Looking
from game.scenes.match.seated import SeatedScene
from game.system.audio import Music, Sound
from game.text import formats
from game.text import match as words
from game.text.board import draft_words
from game.text.refusals import DeclinedError
from game.text.translation import tr, trc
from game.ui.core import Flow, Node
from game.ui.desk import (
    STAMP_GAP,
    Note,
    OpenRow,
    Slip,
    Writing,
    desk,
    figures,
    legend,
    score_cards,
    small_table,
)
from game.ui.paint import NEVER, Style
from game.ui.widgets import MIDDLE_KEY, Button

_LINGER = 2.2
_SETTLE = 0.5
_DOUBLED_PRESS = 0.3


@dataclass(frozen=True)
class _News:
    """The latest clue: when it was given, and when its shapes began to land."""

    answered: Answered
    given: float
    landing: float


@dataclass(eq=False)
class TurnScene(SeatedScene[routes.Sheet]):
    continues = True

    def set_up(self) -> None:
        self._news: _News | None = None
        self._begin_turn()

    def _begin_turn(self) -> None:
        view = self.session.view
        self._guessing = Guessing(self.shell, lambda: self.session.view.draft, self._edit)
        self._counting = Counting(
            self.shell, self.interaction, lambda shape, count: self._turn_back()
        )
        self._looking = Looking(self.shell, self.session)
        self._began, self._refused, self._confirming = self.now, NEVER, False
        # The other table is shown until then.
        self._turned_until = NEVER
        last_chance = "challenge" if view.stake is Stake.NOTHING else "accept"
        focus = {Phase.GUESS: MIDDLE_KEY, Phase.CLUE: ENVELOPE, Phase.LAST_CHANCE: last_chance}
        self.interaction.focus = self.first_focus = (
            focus[view.phase] if view.my_turn else "turn-over"
        )
        self.interaction.navigated, self.stale = False, True
        self.interaction.offsets.clear()
        if view.phase is Phase.LAST_CHANCE:
            self.deaf_until = self.now + _SETTLE

    @property
    def music(self) -> Music | None:
        """It never tightens: that would tell what the counter is turned off to hide."""
        return Music.THINK_WIDE

    def _edit(self, draft: Draft) -> None:
        self.session.edit(self.session.view.seat, draft)
        self._turn_back()

    def _turn_back(self) -> None:
        self._turned_until = NEVER

    def _task(self, view: SeatView) -> Phase | None:
        """What the person at the screen has to do, if anything."""
        return view.phase if view.my_turn and not self._confirming else None

    def _shown(self, view: SeatView) -> TableView:
        table = view.in_play
        return view.table(1 - table.decoder) if self.now < self._turned_until else table

    def _waiting(self, view: SeatView) -> TableView | None:
        """In a Race between two people, each can study their own guesses all the time."""
        other = view.table(1 - self._shown(view).decoder)
        return other if view.setup.race and view.watched else None

    def tick(self, steps: int) -> None:
        self.session.tick(steps)
        if move := self.session.computer_move:
            self._play(move)
        self.watch(self.now < self._turned_until)

    def _play(self, move: Move) -> None:
        self._played(move, self.session.play(move))

    def _played(self, move: Move, answered: Answered | None) -> None:
        if self.session.opened:
            self.move_on()
            return
        self._begin_turn()
        self._news = None
        if answered:
            self._tell(answered, stamped=move.act is Act.CLUE)
        else:
            self.output.play(Sound.TURN)
        self.output.say(self._prompt())

    def _tell(self, answered: Answered, *, stamped: bool) -> None:
        view, output, clue = self.session.view, self.output, answered.row.clue
        landed = 0 if stamped else (DIGITS.length + 1) * STAMP_GAP
        self._news = _News(answered, self.now + landed, NEVER if stamped else self.now)
        if not stamped:
            sound_shapes(output, shapes_of(clue))
        cheer = {FOUR_CIRCLES: Sound.FOUR_CIRCLES, FOUR_SQUARES: Sound.CHALLENGE}.get(clue)
        if cheer or stamped:
            output.play(cheer or Sound.TURN, landed)
        if answered.decoder != view.in_play.decoder:
            self._turned_until = self.now + _LINGER
        guesser = words.name(view.setup, answered.decoder) if view.setup.race else ""
        counts = words.figures(view.table(answered.decoder))
        row = words.row(answered.number, answered.row)
        if not (output.brief and stamped):  # A Coder's counts have just been read out.
            told = [guesser, row, self._cheer(), words.spoken_figures(counts)]
            output.say(formats.sentences(told), brief=words.clue(shapes_of(clue)))

    def _cheer(self) -> str:
        news, setup = self._news, self.session.view.setup
        if not news or news.answered.row.clue != FOUR_CIRCLES:
            return ""
        return words.four_circles(words.name(setup, news.answered.decoder) if setup.race else "")

    def _prompt(self) -> str:
        view = self.session.view
        if self._confirming:
            return formats.sentences([tr("Challenge the clues?"), words.stake(view)])
        reminded = self.output.brief and view.phase is Phase.CLUE
        said = [words.task(view), "" if reminded else words.situation(view)]
        if view.phase is Phase.CLUE and view.watched:
            said.append(tr("The guess is {guess}.", guess=words.digits(view.coding.pending)))
        elif view.phase is Phase.CLUE:
            said.append(words.secret_and_guess(view.coding.secret, view.coding.pending))
        elif self._task(view) is Phase.LAST_CHANCE:
            said.append(words.stake(view))
        if self._task(view) is Phase.CLUE:
            said.append(self._counting.spoken())
        return formats.sentences(said)

    def announcement(self) -> str:
        score = self.session.view.score
        return formats.sentences([words.game_number(score), words.points(score), self._prompt()])

    def details(self) -> list[str]:
        """The rows on show, from the latest back."""
        view = self.session.view
        table = self._shown(view)
        counts = words.spoken_figures(words.figures(table))
        draft = [draft_words(view.draft)] if view.draft.symbols else []
        clue = [self._counting.spoken()] if self._task(view) is Phase.CLUE else []
        parts = [*reversed(words.rows(table.rows)), counts, *draft, *clue]
        if other := self._waiting(view):
            title = words.guesses_of(view.setup, other.decoder)
            parts.append(formats.sentences([title, *words.rows(other.rows)]))
        return parts

    def _turn_over(self) -> None:
        view = self.session.view
        self._turned_until = NEVER if self.now < self._turned_until else float("inf")
        table = self._shown(view)
        self.output.play(Sound.FLIP)
        titles = words.titles(view.setup, view.seat, table.decoder, table.when)
        self.output.say(formats.sentences([*titles, *words.rows(table.rows)]))

    def enter(self, text: str) -> None:
        view = self.session.view
        if self._task(view) is Phase.GUESS:
            self._guessing.press(text)
        elif self._task(view) is Phase.CLUE:
            self._counting.type(text)
        else:
            raise DeclinedError(
                tr("Challenge the clues?") if self._confirming else words.task(view)
            )

    def unclaimed(self, action: Action) -> None:
        task = self._task(self.session.view)
        if action in (Action.CLEAR, Action.BACK) and task in (Phase.GUESS, Phase.CLUE):
            (self._guessing if task is Phase.GUESS else self._counting).clear()
        super().unclaimed(action)

    def intercept(self, item: Input) -> bool:
        doubled = isinstance(item, Press) and item.action in (Action.CHECK, Action.SELECT)
        return doubled and not self.session.view.my_turn and self.now < self._began + _SETTLE

    def refused(self, reason: str) -> None:
        self._refused, self._turned_until = self.now, NEVER
        self.shell.rumble(0.4)
        super().refused(reason)

    def save(self) -> None:
        self._looking.shut()
        super().save()

    def _guess(self) -> None:
        view = self.session.view
        self._play(Move(view.seat, Act.GUESS, view.draft.code()))

    def _give_clue(self) -> None:
        self._play(Move.clue(self.session.view.seat, self._counting.counts.clue()))

    def _ask_challenge(self) -> None:
        view = self.session.view
        self.session.check(Move(view.seat, Act.CHALLENGE))
        self._confirming, self._turned_until = True, NEVER
        self.interaction.focus, self.interaction.navigated = "not-now", True
        self.deaf_until = self.now + _DOUBLED_PRESS
        self.output.say(self._prompt())

    def _play_on(self) -> None:
        self._begin_turn()
        self.output.say(self._prompt())

    def _open_row(self, view: SeatView) -> OpenRow | None:
        if self._task(view) is Phase.GUESS:
            return self._guessing.open_row(self._refused)
        if self._task(view) is Phase.CLUE:
            return self._counting.open_row(view.coding.pending, self._refused)
        return None

    def _writing(self, view: SeatView, table: TableView) -> Writing:
        open_to_all = table.when is not When.NOW or not view.watched
        writing = Writing(
            table.decoder,
            table.rows,
            table.secret if open_to_all else "",
            DIGITS.length if table.sealed else 0,
            self._open_row(view) if table is view.in_play else None,
        )
        if (news := self._news) and news.answered.decoder == table.decoder:
            return replace(writing, answered=news.landing, given=news.given)
        return writing

    def build(self, style: Style) -> Node:
        view = self.session.view
        table, open_row = self._shown(view), self._open_row(view)
        slip = None
        if open_row and style.portrait:
            slip = Slip(open_row, view.in_play.decoder, len(view.in_play.rows) + 1)
        other = tr("Coder table") if table.decoder == view.seat else tr("Decoder table")
        side = (
            *self._tools(view, slip),
            Flow(
                self.pause_button(),
                Button("say", tr("Say it aloud"), self._looking.say, Action.NOTES).grown(1.4)
                if self.narrated and self._task(view) is Phase.CLUE
                else None,
                Button("turn-over", other, self._turn_over, Action.HINT).grown(1.6),
                gap=5,
            ),
        )
        counts, beside = words.figures(table), None
        if waiting_table := self._waiting(view):
            writing = Writing(waiting_table.decoder, waiting_table.rows)
            beside = small_table(
                style, words.guesses_of(view.setup, waiting_table.decoder), writing
            )
        return desk(
            style,
            view.seat,
            words.titles(view.setup, view.seat, table.decoder, table.when),
            self._writing(view, table),
            side,
            top=score_cards(view.score),
            heads=[figures(counts)],
            aside=words.spoken_figures(counts),
            beside=beside,
        )

    def _tools(self, view: SeatView, slip: Node | None) -> list[Node | None]:
        if self._task(view) is Phase.GUESS:
            return self._decoder(view, slip)
        if self._task(view) is Phase.CLUE:
            return self._coder(view, slip)
        if not view.my_turn:
            return waiting(view, self._cheer(), self._began)
        return challenge_question(view, self._play, self._play_on if self._confirming else None)

    def _decoder(self, view: SeatView, slip: Node | None) -> list[Node | None]:
        guessing = self._guessing
        about = notes_help() if guessing.noting else words.situation(view) or self._cheer()
        challenge = Button("challenge", trc("verb", "Challenge"), self._ask_challenge)
        return [
            Note(view.seat, words.task(view), about, legend()),
            *guessing.controls(view.seat, self._guess, slip),
            Flow(
                guessing.notes_button().grown(), challenge.grown(1.6) if view.stake else None, gap=5
            ),
        ]

    def _coder(self, view: SeatView, slip: Node | None) -> list[Node | None]:
        hold = not self.preferences.settings.press_to_open
        enlarged = self.preferences.settings.text_size > 100
        return [
            Note(
                view.seat, words.task(view), words.situation(view), legend() if enlarged else None
            ),
            self._looking.build(
                self._counting, hold=hold, brief=enlarged, narrated=self.narrated
            ).grown(),
            *self._counting.controls(self._give_clue, slip),
        ]
