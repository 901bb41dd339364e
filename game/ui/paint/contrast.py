"""Contrast between two colours, as WCAG defines it."""

from game.ui.paint.theme import Colour


def luminance(colour: Colour) -> float:
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in (byte / 255 for byte in colour)
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def contrast(first: Colour, second: Colour) -> float:
    dark, light = sorted(map(luminance, (first, second)))
    return (light + 0.05) / (dark + 0.05)
