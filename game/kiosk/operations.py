"""What the operator's panel can see of the machine, and do to it."""

from datetime import date, timedelta
from pathlib import Path

from game.kiosk.config import KioskConfig
from game.kiosk.figures import Figures, figures_by_day
from game.kiosk.last_good import FileState
from game.kiosk.offer import kiosk_offer
from game.kiosk.overrides import Overrides
from game.kiosk.report import export_report
from game.play.profile import Profile
from game.rules.records import HighScore
from game.store.engine.health import Health

CHARTED_DAYS = 30


class Operations:
    """`config` is what is in force: the file's settings, under the panel's changes."""

    def __init__(self, profile: Profile, config: KioskConfig, file: FileState) -> None:
        self._profile, self.file = profile, file
        self._overrides = Overrides(config, profile.disk.settings)
        self._apply()

    def _apply(self) -> None:
        self.config = self._overrides.config
        if self._profile.offer.visits:
            self._profile.offer = kiosk_offer(self.config)
            self._profile.on_change()

    @property
    def file_config(self) -> KioskConfig:
        return self._overrides.file

    def step(self, key: str, by: int) -> bool:
        """False if the setting can go no further."""
        moved = self._overrides.step(key, by)
        self._apply()
        return moved

    def restore_file_settings(self) -> None:
        self._overrides.clear()
        self._apply()

    def health(self) -> Health:
        return self._profile.disk.health()

    def recent_figures(self) -> dict[date, Figures]:
        """Every one of the charted days, oldest first."""
        today = self._profile.today()
        days = [today - timedelta(ago) for ago in reversed(range(CHARTED_DAYS))]
        return dict.fromkeys(days, Figures({})) | figures_by_day(self._profile.disk, days[0], today)

    def export(self, folder: Path) -> Path:
        """Raises OSError."""
        return export_report(figures_by_day(self._profile.disk), folder, self._profile.moment())

    def remove_score(self, score: HighScore) -> None:
        self._profile.disk.leaderboard.remove(score.id)

    def reset_rankings(self) -> bool:
        return self._profile.disk.leaderboard.reset()
