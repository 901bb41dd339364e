"""Going to a safe, with the wall behind it."""

from typing import Any

from game.play.safes.campaign import chapter_of, chapters
from game.play.safes.wall import Safes
from game.scenes import routes
from game.scenes.framework import Scene
from game.ui.core import Node
from game.ui.vault import Backdrop, room


def in_room(screen: Node, door: int | None) -> Node:
    """A campaign's safe stands in its chapter's room."""
    return Backdrop(screen, room(chapters()[chapter_of(door)].room)) if door else screen


def open_door(scene: Scene[Any], safes: Safes, door: int) -> None:
    """A chapter's lesson comes before the first of its safes."""
    chapter, session = chapter_of(door), safes.open_door(door)
    first = routes.SafeLesson(door) if safes.lesson_due(chapter) else routes.SafeBoard(session)
    scene.nav.home(routes.SafeWall(chapter), first)


def open_endless(scene: Scene[Any], safes: Safes) -> None:
    if not scene.worker.busy:
        scene.worker.start(
            safes.open_endless(),
            lambda session: scene.nav.home(routes.SafeWall(), routes.SafeBoard(session)),
        )
