"""A one-player game being played."""

from game.input.actions import Action
from game.play.reading import Reading
from game.rules.draft import GAP, Draft
from game.rules.variant import Code
from game.scenes import routes
from game.scenes.parts.coach import Coach
from game.scenes.parts.composer import how_to_place
from game.scenes.parts.live_board import LiveBoard
from game.scenes.parts.round_presentation import door_look
from game.scenes.solo.help_offer import help_offer, help_words
from game.system.audio import Sound
from game.text import formats, games
from game.text.board import draft_words
from game.text.modes import code_shape
from game.text.reasoning import misfit_text
from game.text.symbols import code_words
from game.text.translation import tr, trc
from game.ui.board.rows import CodeView
from game.ui.core import Column, Grid, Node
from game.ui.paint import NEVER, Style
from game.ui.vault import DoorWall, note
from game.ui.widgets import Button, Display, Strip, label, stat

_FEW = 6


def _price() -> str:
    return tr("With a hint, this game will be unranked. It still gets a score.")


class BoardScene(LiveBoard[routes.Board]):
    def set_up(self) -> None:
        super().set_up()
        self._session = session = self.route.session
        self._answered = 0
        self._shown = self.shell.presentations[session.mode]
        if session.view.hints:
            self.coach = Coach(self, session, self.notebook, self.use, _price)
        if not session.view.started:
            self.shut_door()

    @property
    def draft(self) -> Draft:
        return self._session.view.draft

    @property
    def reading(self) -> Reading:
        return self._session.view.reading

    def tick(self, steps: int) -> None:
        self._session.tick(steps)
        self.watch(
            (self._session.view.seconds, self.worker.busy and round(self.worker.progress, 1))
        )

    def save(self) -> None:
        self._session.save()

    def interrupted(self) -> None:
        if self._session.view.started:
            self.pause()

    def announcement(self) -> str:
        game = self._session.view
        about = (
            games.title(self._shown.title, game),
            code_shape(game.variant),
            games.repeats_rule(game.variant),
        )
        return formats.sentences([*about, *self.lock_words(), self._status()])

    def _status(self) -> str:
        game = self._session.view
        said = [f"{games.progress(game)}.", self.counter_words()]
        if game.draft.symbols:
            said.append(draft_words(game.draft))
        if game.seconds is not None:
            said.append(tr("Time: {time}.", time=formats.duration(game.seconds)))
        if game.worth is not None:
            said.append(tr("Crack it now to score {score}.", score=game.worth))
        return " ".join(said)

    def details(self) -> list[str]:
        return self.read_back(self._status())

    @property
    def _stuck(self) -> bool:
        """Two guesses have missed since only one code was left. Help is offered once a row."""
        missing = self.draft.variant.gentle and self.reading.totals[-3:] == [1, 1, 1]
        return missing and self._answered != len(self.rows)

    def _carry_on(self) -> None:
        self._answered = len(self.rows)

    def hint(self) -> None:
        self._carry_on()
        super().hint()

    def _warning(self) -> str:
        """In practice, why the row being built cannot be the code."""
        game = self._session.view
        if not game.practice:
            return ""
        if found := game.reading.misfit(game.draft.slots):
            return misfit_text(game.variant, found)
        if GAP in game.draft.slots or game.reading.could_win(game.draft.slots):
            return ""
        return tr("That cannot be the code: it does not fit the rows.")

    def _few_codes(self) -> list[Code]:
        return self.reading.few(_FEW) if self._session.view.practice else []

    def pause(self) -> None:
        self.nav.go(routes.Pause(self._session))

    def edit(self, draft: Draft) -> None:
        warned = self._warning()
        self._session.edit(draft)
        if (warning := self._warning()) and warning != warned:
            self.output.say(warning)

    def check(self) -> None:
        self._session.check()
        if record := self._session.result:
            self.nav.swap(self._shown.result(record, fresh=True))
            return
        game, output = self._session.view, self.output
        self.answered(f"{games.progress(game)}.")
        if self._stuck:
            output.say(help_words())
        for code in self._few_codes():
            output.say(tr("Possible: {code}.", code=code_words(game.variant, code)))

    def _undo(self) -> None:
        self._session.undo()
        self.next_row()
        self.checked = NEVER
        self.output.play(Sound.CLEAR)
        if self._session.view.worth is None:
            self.output.say(f"{tr('Taken back.')} {games.progress(self._session.view)}.")
        else:
            self.output.show(tr("This game has a score, so that guess still counts."))

    def wall(self, style: Style) -> DoorWall:
        game, shown = self._session.view, self._shown
        corners = (self.hint_button() if self.coach else None, self.pause_button())
        door = self.door(*door_look(shown, game))
        card = self.card(style, met=game.met)
        wall = DoorWall(door, self._displays(style), corners, None if card else self._note(), card)
        if self._stuck:
            wall.panel, wall.note = help_offer(style, self.hint, self._carry_on), None
        return wall

    def _displays(self, style: Style) -> tuple[Node, Node | None]:
        game, size = self._session.view, 30 if style.roomy else 24
        guess = stat(
            tr("Guess"), formats.code(f"{len(game.rows) + 1}/{game.variant.limit}"), size=size
        )
        if game.seconds is None:
            return guess, None
        time = stat(tr("Time"), formats.clock(game.seconds), size=size)
        if game.worth is None:
            return time, guess
        name = trc("the score for cracking it now", "Worth")
        return time, stat(name, formats.number(game.worth), size=size)

    def _note(self) -> Node | None:
        game = self._session.view
        if warning := self._warning():
            return note(warning, "accent")
        if codes := self._few_codes():
            listed = Grid(
                [Strip(CodeView(game.variant, code, 20), pad=5) for code in codes], 2, gap=4
            )
            return Display(Column(label(tr("Still possible"), 0.5), listed, gap=3), (8, 7))
        if not game.rows:
            rule = formats.sentences([games.repeats_rule(game.variant)])
            return note(
                rule if game.started else f"{how_to_place(self.shell, game.variant)}\n{rule}"
            )
        if len(game.rows) == game.variant.limit - 1:
            return note(tr("Last guess! Make it one that fits every row."), "bad")
        return note(self.from_notes()) if self.from_notes() else None

    def tools(self) -> list[Node]:
        if not self._session.view.practice:
            return super().tools()
        return [*super().tools(), Button("undo", tr("Undo row"), self._undo, Action.UNDO)]
