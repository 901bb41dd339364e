"""How a control is spoken."""

from game.text.translation import tr


def with_value(name: str, value: object) -> str:
    return tr("{setting}: {value}", setting=name, value=value)


def with_choice(name: str, *, chosen: bool) -> str:
    return tr("{control}, chosen", control=name) if chosen else name
