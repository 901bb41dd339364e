from datetime import date

import pytest
from babel import dates, numbers

from game.text import formats
from game.text.translation import Languages, translate
from game.text.translation.languages import NAMES

OTHERS = list(NAMES)[1:]


def speak(code):
    translate.use(Languages().get(code))
    return code.replace("-", "_")


@pytest.mark.parametrize("code", NAMES)
def test_numbers_are_written_as_unicode_says(code):
    locale = speak(code)
    for value in (0, 999, 1296, -32768, 262144, 12345678):
        assert formats.number(value) == numbers.format_decimal(value, locale=locale)
    assert formats.number(4123.5, 1) == numbers.format_decimal(4123.5, locale=locale)
    assert formats.percent(76) == numbers.format_percent(0.76, locale=locale)


@pytest.mark.parametrize("code", OTHERS)
def test_dates_are_written_as_unicode_says(code):
    locale = speak(code)
    for day in (date(2026, month, 25) for month in range(1, 13)):
        assert formats.long_date(day) == dates.format_date(day, "long", locale=locale)
        assert formats.month_and_year(day) == dates.format_skeleton("yMMMM", day, locale=locale)


@pytest.mark.parametrize(
    ("code", "first", "head"), [("en", 0, "Mon"), ("ja", 6, "日"), ("ar", 5, "س"), ("ru", 0, "пн")]
)
def test_the_week_starts_where_the_language_is_used_to(code, first, head):
    speak(code)
    assert (formats.first_weekday(), formats.weekdays()[0]) == (first, head)


def test_lists_follow_the_language():
    assert [formats.listed("abc"[:length]) for length in range(4)] == [
        *("", "a", "a and b", "a, b and c")
    ]
    speak("zh-Hans")
    assert formats.listed("abc") == "a、b和c"


def test_a_time_is_spoken_in_words():
    assert [*map(formats.duration, (0, 60, 125))] == [
        *("0 seconds", "1 minute", "2 minutes and 5 seconds")
    ]
