"""What Unicode's locale data (CLDR, through Babel) knows of a language, in a catalogue's terms."""

import re

from babel import Locale
from babel.core import get_global
from babel.messages.plurals import get_plural
from babel.numbers import format_decimal

from game.text.translation import po
from game.text.translation.header import WEEKDAYS

_ENGLISH = Locale("en")
_FIELDS = {"d": "{day}", "M": "{month}", "L": "{month}", "y": "{year}"}


def _locale(code: str) -> Locale:
    """With its likeliest country, as the first weekday belongs to a country."""
    name = code.replace("-", "_")
    return Locale.parse(get_global("likely_subtags").get(name, name))


def headers(code: str) -> dict[str, str]:
    locale = _locale(code)
    plural = get_plural(locale)
    return {
        "Plural-Forms": f"nplurals={plural.num_plurals}; plural={plural.plural_expr};",
        "X-Number": format_decimal(1234567.8, locale=locale),
        "X-First-Weekday": WEEKDAYS[locale.first_week_day],
        "X-Direction": locale.text_direction,
    }


def _date_pattern(pattern: object) -> str:
    # Chinese and Japanese patterns count the month, but their months' names include its sign.
    parts = re.sub("M月", "M", str(pattern)).split("'")
    parts[::2] = (re.sub(r"([dMLy])\1*", lambda m: _FIELDS[m[1]], part) for part in parts[::2])
    return "".join(parts)


def formats(code: str) -> dict[po.Key, tuple[str, ...]]:
    """The messages of game.text.formats."""
    locale = _locale(code)
    skeletons, lists = locale.datetime_skeletons, locale.list_patterns["standard"]
    percent = re.sub("[#,0]+", "{number}", locale.percent_formats[None].pattern)
    found = {
        ("percent", "{number}%"): percent,
        ("short date", "{day} {month} {year}"): _date_pattern(skeletons["yMMMd"]),
        ("long date", "{day} {month} {year}"): _date_pattern(locale.date_formats["long"]),
        ("month and year", "{month} {year}"): _date_pattern(skeletons["yMMMM"]),
        ("list", "{items} and {last}"): lists["2"].format("{items}", "{last}"),
        # Arabic lists put "and" between all their items, which a code read aloud should not.
        ("list", "{items}, {next}"): ("{0}، {1}" if code == "ar" else lists["middle"]).format(
            "{items}", "{next}"
        ),
    }
    for context, use, width in (
        ("short month", "format", "abbreviated"),
        ("month in a date", "format", "wide"),
        ("month alone", "stand-alone", "wide"),
    ):
        for month, english in _ENGLISH.months[use][width].items():
            counted = locale.language in ("ja", "zh")
            found[context, english] = locale.months[use]["abbreviated" if counted else width][month]
    days = locale.days["stand-alone"]
    short = max(map(len, days["abbreviated"].values())) <= 5
    for day, english in _ENGLISH.days["stand-alone"]["abbreviated"].items():
        found["short weekday", english] = days["abbreviated" if short else "narrow"][day]
    return {key: (text,) for key, text in found.items()}
