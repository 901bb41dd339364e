"""Finds every message in the source, with what a translator needs to know about it."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import takewhile
from pathlib import Path

from game.text.translation import po
from scripts.translation import places

_ROOT = Path(__file__).resolve().parents[2]
_LITERALS = {"tr": 1, "trn": 2, "trc": 2}
_ROLES = {
    "Button": "button",
    "Heading": "heading",
    "label": "small heading",
    "titled": "title",
    "say": "spoken",
    "spoken": "spoken",
    "announcement": "spoken",
    "details": "spoken",
}
_NOTE = "Translators:"


@dataclass
class Message:
    key: po.Key
    plural: str
    files: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def _called(node: ast.AST) -> str:
    """The name of a call, of a keyword argument or of a function."""
    match node:
        case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name)):
            return name
        case ast.keyword(arg=str(name)) | ast.FunctionDef(name=name):
            return name
    return ""


def _calls(node: ast.AST, around: tuple[ast.AST, ...]) -> Iterator[tuple[ast.Call, list[ast.AST]]]:
    if isinstance(node, ast.Call) and _called(node) in _LITERALS:
        yield node, list(reversed(around))
    for child in ast.iter_child_nodes(node):
        yield from _calls(child, (*around, node))


def _comment(lines: list[str], number: int) -> str:
    """The note to translators that ends on the line above, if there is one."""
    above = takewhile(lambda line: line.startswith("#"), map(str.strip, lines[: number - 1][::-1]))
    text = " ".join(line.removeprefix("# ") for line in reversed(list(above)))
    return text.partition(_NOTE)[2].strip()


def _notes(call: ast.Call, around: list[ast.AST], lines: list[str]) -> Iterator[str]:
    """A comment covers every message of the statement or the line that follows it."""
    starts = [call.lineno, *(node.lineno for node in around if isinstance(node, ast.stmt))]
    yield from filter(None, (_comment(lines, start) for start in starts))
    if role := next(filter(None, (_ROLES.get(_called(node)) for node in around)), None):
        yield role


def _message(call: ast.Call, around: list[ast.AST]) -> Message:
    name = _called(call)
    literals = [arg.value for arg in call.args[: _LITERALS[name]] if isinstance(arg, ast.Constant)]
    texts = [text for text in literals if isinstance(text, str) and text]
    if len(texts) != _LITERALS[name]:
        raise ValueError("a message must be a literal")
    if not any(isinstance(node, ast.FunctionDef | ast.Lambda) for node in around):
        raise ValueError("it is translated at import, before the language is known")
    given = {place.arg for place in call.keywords} | ({"count"} if name == "trn" else set())
    if None not in given and (empty := po.places(" ".join(texts)) - given):
        raise ValueError(f"nothing fills {sorted(empty)}")
    if name == "trc":
        return Message((texts[0], texts[1]), "")
    return Message(("", texts[0]), "".join(texts[1:]))


@cache
def extract() -> tuple[dict[po.Key, Message], list[str]]:
    """The messages in the order of the source, and the calls that cannot be translated."""
    messages: dict[po.Key, Message] = {}
    faults = []
    for path in sorted((_ROOT / "game").rglob("*.py")):
        source, file = path.read_text("utf-8"), path.relative_to(_ROOT).as_posix()
        lines = source.split("\n")
        for call, around in _calls(ast.parse(source), ()) if "translation" in source else ():
            try:
                found = _message(call, around)
            except ValueError as error:
                faults.append(f"{file}:{call.lineno}: {error}")
                continue
            message = messages.setdefault(found.key, found)
            if message.plural != found.plural:
                faults.append(f"{file}:{call.lineno}: {message.files[0]} gives it another plural")
            named = po.places(found.key[1] + found.plural)
            if unknown := sorted(place for place in named if not places.meaning(place, file)):
                faults.append(f"{file}:{call.lineno}: say in places.py what {unknown} holds")
            notes = [*_notes(call, around, lines), *places.notes(named, file)]
            message.files = list(dict.fromkeys([*message.files, file]))
            message.notes = list(dict.fromkeys([*message.notes, *notes]))
    return messages, faults
