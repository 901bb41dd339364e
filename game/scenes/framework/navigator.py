"""The stack of screens."""

from collections.abc import Callable
from typing import Generic, Protocol, TypeVar

from game.scenes import routes


class _Screen(Protocol):
    @property
    def route(self) -> routes.Route: ...

    def save(self) -> None: ...


_S = TypeVar("_S", bound=_Screen)


class Navigator(Generic[_S]):
    def __init__(self, make: Callable[[routes.Route], _S]) -> None:
        self._make = make
        self.stack: list[_S] = []

    @property
    def top(self) -> _S:
        return self.stack[-1]

    def _change(self, keep: int, *added: routes.Route) -> None:
        if self.stack:
            self.top.save()
        self.stack = [*self.stack[:keep], *map(self._make, added)]

    def go(self, route: routes.Route) -> None:
        self._change(len(self.stack), route)

    def back(self) -> None:
        self._change(max(1, len(self.stack) - 1))

    def swap(self, route: routes.Route) -> None:
        self._change(len(self.stack) - 1, route)

    def home(self, *above: routes.Route) -> None:
        """Back to the menu, and on from there."""
        if self.stack and isinstance(self.stack[0].route, routes.Menu):
            self._change(1, *above)
        else:
            self.reset(routes.Menu(), *above)

    def reset(self, *stack: routes.Route) -> None:
        self._change(0, *stack)
