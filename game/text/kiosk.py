"""A kiosk file and its faults, in words."""

import re
from pathlib import Path
from typing import assert_never

from game.kiosk.faults import Fault, Problem
from game.kiosk.last_good import FileState
from game.text import formats
from game.text.translation import tr


def fault_words(fault: Fault) -> str:
    """Keys and examples are places, since a translation must leave them as they are."""
    places = {
        name: formats.code(value) if isinstance(value, str) else value
        for name, value in {"key": fault.key, **fault.details}.items()
    }
    match fault.problem:
        case Problem.UNREADABLE:
            return tr("cannot be read: {reason}", **places)
        case Problem.TOO_LARGE:
            return tr("the file is over 1 MB or 1,000 settings, so it cannot be a kiosk file")
        case Problem.NOT_UTF_8:
            return tr("the file is not UTF-8; in your editor, choose Save As, and then UTF-8")
        case Problem.LONG_SETTING:
            return tr("a setting must be at most {most} characters", **places)
        case Problem.SYNTAX:
            return tr('write each setting as key = value, with text in "straight quotes"')
        case Problem.BACKSLASH:
            return tr("write a path with forward slashes, as in {example}", example='"E:/figures"')
        case Problem.UNKNOWN_KEY:
            return tr("unknown key {value}; the nearest is {nearest}", **places)
        case Problem.SET_TWICE:
            return tr("{key} is set twice", **places)
        case Problem.NOT_WHOLE:
            return tr("{key} must be a whole number from {least} to {most}, not {value}", **places)
        case Problem.NOT_TRUTH:
            return tr("{key} must be {yes} or {no}, not {value}", yes="true", no="false", **places)
        case Problem.NOT_A_CHOICE:
            return tr("{key} cannot be {value}; choose from {choices}", **places)
        case Problem.MISSPELT_CHOICE:
            return tr(
                "{key} cannot be {value}; choose from {choices} (did you mean {nearest}?)", **places
            )
        case Problem.NOT_A_LIST:
            return tr("{key} must be a list, such as {example}", example='["one", "two"]', **places)
        case Problem.EMPTY_LIST:
            return tr("{key} must name at least one of {choices}", **places)
        case Problem.NOT_A_PIN:
            return tr("{key} must be 4 to {most} digits", **places)
        case Problem.NOT_A_STRING:
            return tr("{key} must be text in quotes", **places)
        case Problem.TOO_LONG:
            return tr("{key} must be at most {most} characters, not {length}", **places)
        case Problem.CONTROL_CHARACTER:
            return tr("{key} must not hold control characters", **places)
        case Problem.NOT_A_COLOUR:
            example = '"#ffb400"'
            return tr(
                "{key} must be a colour such as {example}, not {value}", example=example, **places
            )
        case Problem.NOT_HOURS:
            example = '["Tue-Fri 10:00-17:30", "Sat,Sun 09:00-18:00"]'
            return tr("{key} cannot hold “{value}”; write {example}", example=example, **places)
        case Problem.AMBIGUOUS_HOURS:
            return tr(
                "“{value}” can be read in two ways; write 24-hour times, as in 09:00-17:00",
                **places,
            )
        case Problem.EMPTY_FILE:
            return tr("the file is empty, so the kiosk keeps its last good settings, if it has any")
        case Problem.PICTURE_UNREADABLE:
            return tr("{key} is not shown: {path} cannot be read: {reason}", **places)
        case Problem.NOT_A_PICTURE:
            return tr("{key} is not shown: {path} is not a whole PNG or JPEG picture", **places)
        case Problem.CMYK_PICTURE:
            return tr("{key} is not shown: {path} is in CMYK, for print; save it as RGB", **places)
        case Problem.PICTURE_TOO_LARGE:
            return tr(
                "{key} is not shown: {path} is over {megabytes} MB or {side} pixels a side",
                **places,
            )
        case Problem.LOW_CONTRAST:
            return tr(
                "the accent is not used: {value} has a contrast of {ratio} with this theme, "
                "and needs {least}",
                **places,
            )
        case Problem.BAD_TRANSLATION:
            return tr("a translation is not used: {reason}", **places)
        case Problem.UNKNOWN_LANGUAGE:
            return tr("{key} cannot be {value}; choose from {choices}", **places)
        case Problem.UNUSED_WORDS:
            return tr("{key} is never shown; end it with one of {choices}", **places)
        case Problem.UNDRAWABLE:
            return tr("{key} has a character that the game cannot draw: {character}", **places)
    assert_never(fault.problem)


def placed_fault_words(path: Path | str, fault: Fault) -> str:
    words, file = fault_words(fault), formats.code(str(path))
    if not fault.is_error:
        return tr("{file}: warning: {fault}", file=file, fault=words)
    if fault.line:
        return tr("{file}, line {line}: {fault}", file=file, line=str(fault.line), fault=words)
    return tr("{file}: {fault}", file=file, fault=words)


def file_state_words(file: FileState) -> str:
    if file.has_errors:
        return tr("The file has an error. The last good settings fill its gaps.")
    return tr("The file has warnings.") if file.faults else tr("No faults were found.")


def venue_page_title(given: str) -> str:
    # Translators: the page on which a museum says something of itself.
    return formats.isolated(given) if given else tr("About us")


def breakable(text: str) -> str:
    """Lets a long path or web address be wrapped."""
    return re.sub(r"([/\\]|(?<=[a-z])-(?=\d)|[^\s/\\-]{24})", "\\1\u200b", text)
