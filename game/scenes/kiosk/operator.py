"""The operator's panel, which lies behind the PIN."""

from dataclasses import dataclass
from functools import partial

from game.kiosk.figures import Figures
from game.kiosk.operations import CHARTED_DAYS, Operations
from game.play.records.record_book import RecordBook
from game.scenes import routes
from game.scenes.framework import Exits, Scene
from game.text import formats
from game.text.kiosk import breakable, file_state_words
from game.text.notices import notice_text
from game.text.refusals import DeclinedError
from game.text.translation import Languages, tr, trc, trn
from game.ui.charts.figures import Chart, chart, chart_title, totals
from game.ui.core import Box, Column, Flow, Grid, Node, Zoom
from game.ui.paint import Ink, Style
from game.ui.vault import beside, titled
from game.ui.widgets import Button, Display, Panel, Text, caption, cycled, label, stepper


@dataclass(eq=False)
class OperatorScene(Scene[routes.Operator]):
    operations: Operations
    book: RecordBook
    languages: Languages
    exits: Exits

    def set_up(self) -> None:
        self._days, self._chart = self.operations.recent_figures(), Chart.VISITS
        self._total = Figures.total(self._days.values())
        self._health = self.operations.health()
        in_order = self._health.ok and not self.operations.file.faults
        self._tab = "figures" if in_order else "machine"
        self.first_focus = self._tab

    def shown(self) -> None:
        self._health = self.operations.health()

    def tick(self, steps: int) -> None:
        self.watch(self.shell.clock.moment().minute)

    def _open_tab(self, tab: str) -> None:
        self._tab = tab

    def build(self, style: Style) -> Node:
        pages = {
            "figures": (trc("statistics", "Figures"), "chart", self._figures),
            "settings": (tr("Settings"), "sliders", self._settings),
            "machine": (tr("Machine"), "chip", self._machine),
        }
        tabs = [
            Button(tab, text, partial(self._open_tab, tab), icon=icon, chosen=tab == self._tab)
            for tab, (text, icon, _) in pages.items()
        ]
        body = pages[self._tab][2](style)
        return titled(self.nav.back, tr("Operator"), body, Grid(tabs, 3, gap=4))

    def _figures(self, style: Style) -> Node:
        period = trn("Last {count} day", "Last {count} days", CHARTED_DAYS)
        chooser = stepper("chart", period, chart_title(self._chart), self._next_chart)
        export = Button("export", tr("Export"), self._export, icon="share", primary=True)
        titles = {name: shown.title for name, shown in self.shell.presentations.items()}
        drawn = chart(self._chart, self._days, self._total, self.languages, titles)
        return Column(
            totals(style, self._total),
            Panel(drawn, (14, 8)).grown(),
            Flow(chooser.grown(2.4), export.grown()),
            gap=6,
        )

    def _next_chart(self, by: int) -> None:
        self._chart = cycled(list(Chart), self._chart, by)

    def _export(self) -> None:
        folder = self.operations.config.export_folder
        if folder is None:
            raise DeclinedError(
                tr("First set {key} in the kiosk file.", key=formats.code("export_folder"))
            )
        try:
            path = self.operations.export(folder)
        except OSError as error:
            text = tr(
                "Nothing could be written to {folder}: {reason}",
                folder=formats.code(breakable(str(folder))),
                reason=error.strerror,
            )
            self.nav.go(routes.Dialog(tr("Not exported"), text))
        else:
            text = tr("The figures are in {file}", file=formats.code(breakable(str(path))))
            self.nav.go(routes.Dialog(tr("Exported"), text, icon="tick"))

    def _settings(self, style: Style) -> Node:
        operations = self.operations

        def setting(key: str, title: str) -> Node:
            now, file = (
                (formats.percent if key == "volume" else formats.duration)(getattr(config, key))
                for config in (operations.config, operations.file_config)
            )
            return Column(
                Box(stepper(key, title, now, partial(self._step, key)), least=(0, 64)),
                caption(tr("In the file: {value}", value=file), 0.5),
                gap=3,
                align=0.5,
            )

        settings = (
            setting("volume", tr("Volume")),
            setting("countdown", tr("Countdown")),
            setting("idle_game", tr("Wait in a game")),
            setting("idle_other", tr("Wait elsewhere")),
        )
        restore = Button("restore", tr("Use the file’s settings"), self._restore)
        return Column(
            Panel(Grid(settings, 1 if style.portrait else 2, gap=14), 14).grown(),
            Box(restore, most=(460, 52)),
        )

    def _step(self, key: str, by: int) -> None:
        if not self.operations.step(key, by):
            raise DeclinedError(tr("That is as far as it goes."))

    def _restore(self) -> None:
        self.operations.restore_file_settings()
        self.output.show(tr("The file’s settings are in use."))

    def _storage(self) -> tuple[str, Ink]:
        health = self._health
        lines = [notice_text(health.trouble) if health.trouble else tr("Games are being saved.")]
        if health.backup_failed:
            lines.append(tr("A backup could not be made. The disk may be full."))
        elif health.last_backup:
            lines.append(tr("Last backup: {date}", date=formats.date(health.last_backup)))
        if repair := health.repair:
            day = formats.date(repair.day)
            lines.append(
                tr("Damage was mended on {date}.", date=day)
                if repair.complete
                else tr("Damage on {date} may have cost some games.", date=day)
            )
        return "\n".join(lines), "good" if health.ok else "bad"

    def _machine(self, style: Style) -> Node:
        def fact(name: str, text: str, ink: Ink) -> Node:
            words = Column(label(name), Text(text, 16, ink), gap=1, align=0.5)
            return Display(Zoom(words, 1.3), edge="bad" if ink == "bad" else None).grown()

        moment, file, go = self.shell.clock.moment(), self.operations.file, self.nav.go
        when = formats.sequence([formats.long_date(moment), formats.time_of_day(moment)])
        facts = Column(
            fact(tr("This machine’s date"), when, "text"),
            fact(tr("Storage"), *self._storage()),
            fact(tr("Kiosk file"), file_state_words(file), "bad" if file.faults else "good"),
            gap=6,
        )
        reset = routes.confirmation(
            tr("Reset the rankings?"),
            tr("Every score leaves the rankings. A backup is made first."),
            routes.Choice(tr("Reset"), self._reset),
        )
        leave = routes.confirmation(
            tr("Exit the game?"),
            tr("The kiosk stops until it is started again."),
            routes.Choice(tr("Exit"), self.exits.quit),
        )
        links: list[tuple[str, str, str, routes.Route]] = []
        if file.faults:
            links.append(("faults", tr("Show the faults"), "warning", routes.FileFaults()))
        if self.book.tables:
            links.append(("scores", tr("Remove a score"), "cross", routes.RemoveScore()))
            links.append(("reset", tr("Reset rankings"), "trophy", reset))
        links += [
            ("inputs", tr("Test inputs"), "target", routes.InputTest()),
            ("exit", tr("Exit the game"), "power", leave),
        ]
        buttons = (
            Button(name, text, partial(go, route), icon=icon, primary=name == "faults").grown()
            for name, text, icon, route in links
        )
        return beside(style, facts.grown(1.5), Column(*buttons, gap=6).grown())

    def _reset(self) -> None:
        if not self.operations.reset_rankings():
            raise DeclinedError(tr("No backup could be made, so the rankings were not reset."))
        self.output.show(tr("The rankings are reset. A backup is in the data folder."))
