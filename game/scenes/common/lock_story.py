"""A trick lock explains itself, in place of the review that cannot grade it."""

from game.scenes import routes
from game.scenes.framework import Scene
from game.text import formats
from game.text.lock_story import codes_words, story, story_rows
from game.text.locks import lock_name, lock_rule
from game.text.translation import tr
from game.ui.art.emblems import lock_metal
from game.ui.board.lock_looks import lock_emblem
from game.ui.board.story import story_tray
from game.ui.core import Column, Node
from game.ui.paint import Style
from game.ui.vault import Backdrop, beside, titled
from game.ui.widgets import Text, caption, poster


class LockStoryScene(Scene[routes.LockStory]):
    def set_up(self) -> None:
        self._positions = self.route.positions
        self._lock = self._positions[-1].evidence.variant.lock

    def announcement(self) -> str:
        told = [lock_name(self._lock), story(self._positions), codes_words(self._positions[-1])]
        return formats.sentences([*told, *story_rows(self._positions)])

    def details(self) -> list[str]:
        return story_rows(self._positions)

    def build(self, style: Style) -> Node:
        words = Text(story(self._positions) or lock_rule(self._lock), 19, "accent", 0.5)
        ungraded = caption(tr("Games with a trick lock get no skill score or medal."), 0.5)
        rows = story_tray(style, self._positions)
        if style.large_text:
            return titled(self.nav.back, lock_name(self._lock), Column(words, rows))
        told = poster(
            Column(lock_emblem(self._lock, 76), words, ungraded if self.route.ungraded else None)
        )
        body = beside(style, rows.grown(2.4), told)
        return Backdrop(titled(self.nav.back, lock_name(self._lock), body), lock_metal(self._lock))
