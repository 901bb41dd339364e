"""The end of a run: away or caught, where the guesses went, and another go."""

from dataclasses import dataclass
from functools import partial

from game.input.actions import Action
from game.play.heist.heists import Heists
from game.rules.heist.break_in import BreakIn
from game.scenes import routes
from game.scenes.heist.routes import HeistResult
from game.scenes.parts.ceremony import COUNTING, Ceremony
from game.scenes.parts.launch import launch
from game.scenes.parts.ranked import RankedScene
from game.system.audio import Sound
from game.text import formats, heist
from game.text.lock_story import codes_words
from game.text.translation import tr, trn
from game.ui.board.rows import CodeView
from game.ui.core import Box, Column, Flow, Line, Node, Scroll
from game.ui.heist import Ending, ledger
from game.ui.paint import NEVER, Metal, Style
from game.ui.vault import Backdrop, beside
from game.ui.widgets import (
    Button,
    CountUp,
    Display,
    Entrance,
    Panel,
    Stamped,
    Text,
    Title,
    caption,
    figure,
    label,
)


@dataclass(eq=False)
class HeistResultScene(RankedScene[HeistResult]):
    heists: Heists

    def set_up(self) -> None:
        self.rank(self.route.record)
        self._game = self.route.record.game
        self._run = run = self._game.progress
        self.begin(Ceremony(self.opened if self.route.fresh else NEVER, 0, run.won, run.score))
        self.continues = False
        level = run.plan.level + 1 if run.won and self._game.fair else run.plan.level
        open_ = level in self.heists.levels and level <= self.heists.highest
        self._next_level = level if open_ else self.heists.highest
        fees = (heist.fee_words(break_in.fee) for break_in in run.break_ins)
        self._verdict = formats.sentences([heist.verdict(run), *fees, heist.unused_words(run)])

    def sound_prizes(self) -> None:
        if not (self._run.won or self._game.gave_up):
            self.output.play(Sound.SIREN, self.ceremony.headline - self.now)
        super().sound_prizes()

    @property
    def _moves_up(self) -> bool:
        return self._run.won and self._game.fair and self._next_level > self._run.plan.level

    def _news(self) -> str:
        return tr("Level {level} is open.", level=self._next_level) if self._moves_up else ""

    def _parts(self) -> list[str]:
        run = self._run
        bonus = trn(
            "Bonus for {count} guess left: {points}.",
            "Bonus for {count} guesses left: {points}.",
            run.purse,
            points=run.bonus,
        )
        return [heist.loot_words(run.loot), bonus] if run.won else [heist.outcome(self._game)]

    def announcement(self) -> str:
        game, run = self._game, self._run
        code = codes_words(run.at.positions[-1]) if run.at else ""
        score = tr("Score: {score}.", score=run.score)
        said = [
            heist.headline(game),
            *self._parts(),
            code,
            score,
            self.standing_words(self._news()),
        ]
        return formats.sentences([*said, self._verdict])

    def details(self) -> list[str]:
        break_ins = enumerate(self._run.break_ins, 1)
        return [
            self.announcement(),
            *(heist.break_in_words(number, break_in) for number, break_in in break_ins),
        ]

    def _look(self, break_in: BreakIn) -> None:
        self.nav.go(routes.LockStory(break_in.positions))

    def _score(self) -> Node:
        run = self._run
        total = Line(
            CountUp((0, run.score), self.ceremony.counts, 38, "accent", COUNTING), align=0.5
        )
        parts: list[Node] = [caption(part, 0.5) for part in self._parts()]
        if break_in := run.at:
            parts += [CodeView(break_in.variant, code, 22) for code in break_in.positions[-1].shut]
        standing = Text(
            self.standing_words(self._news()), 15, "good" if self.place else "text", 0.5
        )
        figures = Flow(figure(tr("Score"), total).grown(), Column(*parts, gap=1, align=0.5).grown())
        return Display(Column(figures, Entrance(standing, self.ceremony.rank), gap=2), (12, 6))

    def _buttons(self, style: Style) -> Node:
        again = tr("Level {level}", level=self._next_level) if self._moves_up else tr("Play again")
        name = self.sign_button() if self._game.ranked and self.name_is_kept else None
        back = tr("Menu") if self.route.fresh else tr("Back")
        buttons = (
            Button("back", back, self.nav.back, Action.BACK).grown(),
            Button("share", tr("Share"), partial(self.nav.go, routes.Share(self._game))).grown(),
            name and name.grown(1.4),
            Button("next", again, self._again, Action.CHECK, primary=True).grown(1.6),
        )
        lines = (buttons[:-1], buttons[-1:]) if style.portrait else (buttons,)
        return Column(*(Box(Flow(*line, gap=4), least=(0, 54)) for line in lines), gap=4)

    def build(self, style: Style) -> Node:
        run, times = self._run, self.ceremony
        metal = Metal.MIDNIGHT if run.won else Metal.COPPER
        size = 28 if style.large_text else 48 if style.roomy else 38
        title = Stamped(Title(heist.headline(self._game), size, silver=not run.won), times.headline)
        verdict = Display(Text(self._verdict, 15, "accent", 0.5), (12, 6))
        doors = Column(
            label(tr("Where the guesses went"), 0.5), ledger(style, run, self._look).grown(), gap=3
        )
        book = Panel(doors, (12, 8) if style.roomy else 6).grown()
        if style.large_text:
            whole = Column(title, self._score(), self._buttons(style), verdict, book, gap=5)
            return Backdrop(Scroll("result", whole), metal)
        caught = not (run.won or self._game.gave_up)
        ending = Ending(metal, times.opens, won=run.won, caught=caught)
        if style.portrait:
            whole = Column(
                title, ending.grown(0.7), self._score(), book, verdict, self._buttons(style)
            )
        else:
            side = Column(title, ending, self._score(), verdict, gap=5)
            whole = Column(beside(style, book.grown(1.05), side, 10), self._buttons(style), gap=6)
        return Backdrop(
            Box(Scroll("result", whole), most=(1150, 1200 if style.portrait else 720)), metal
        )

    def _again(self) -> None:
        launch(self.shell, self.heists.start(self._next_level))
