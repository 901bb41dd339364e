"""Cuts the fallback fonts out of Noto, and writes the table of which font has which character.

Usage: python -m scripts.make_fonts [--noto FOLDER] [--all]

The sources are Debian's fonts-noto-core, fonts-noto-ui-core and fonts-noto-cjk. Run it again when
a translation changes: only a font whose characters have changed is cut anew.
"""

import argparse
import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont
from fontTools.ttLib.tables._g_l_y_f import GlyphCoordinates

from game.assets import ASSETS

_FONTS = ASSETS / "fonts"
_OWN_FONTS = ("heading.ttf", "text.ttf")
# SDL_ttf moves the baseline of a line that rises above the ascent, and does not say how far.
_ASCENT, _DESCENT = 1500, -900
_JAPANESE, _KOREAN, _CHINESE = range(3)


@dataclass(frozen=True)
class Cut:
    file: str
    source: str
    characters: set[str]
    face: int = -1
    """Its place in a collection."""


def _blocks(*blocks: tuple[int, int]) -> set[str]:
    return {chr(point) for first, last in blocks for point in range(first, last + 1)}


def _rows(encoding: str, first: int, last: int) -> set[str]:
    """The characters in some rows of a national standard, which puts the common ones first."""
    pairs = (bytes((row, cell)) for row in range(first, last + 1) for cell in range(0x40, 0xFF))
    return {c for pair in pairs for c in pair.decode(encoding, "ignore") if not c.isascii()}


def _used_in(language: str) -> set[str]:
    text = (ASSETS / "languages" / f"{language}.po").read_text("utf-8")
    return {character for character in text if ord(character) >= 0x2E80}


def _cuts() -> Iterator[Cut]:
    spaces = set(" \xa0")
    alphabets = {
        "europe": (
            "NotoSans",
            _blocks((0x20, 0x36F), (0x370, 0x52F), (0x1E00, 0x1FFF), (0x2010, 0x205E))
            | set("€№₹−\u2009"),
        ),
        "arabic": ("NotoSansArabicUI", _blocks((0x600, 0x6FF), (0x750, 0x77F), (0x200C, 0x200D))),
        "hebrew": ("NotoSansHebrew", _blocks((0x590, 0x5FF))),
        "devanagari": ("NotoSansDevanagariUI", _blocks((0x900, 0x97F), (0x200C, 0x200D))),
    }
    for name, (family, characters) in alphabets.items():
        yield Cut(f"{name}.ttf", f"{family}-Regular.ttf", characters | spaces)
        yield Cut(f"{name}-bold.ttf", f"{family}-Bold.ttf", characters | spaces)
    kana = _blocks((0x3000, 0x30FF), (0xFF01, 0xFF65)) | set("…—“”\u2018’·") | spaces
    # JIS X 0208, and the variants that surnames use, such as 髙 and 﨑.
    japanese = _rows("euc_jp", 0xB0, 0xF4) | _rows("cp932", 0xFA, 0xFC) | set("𠮷")
    # GB 2312, the common level of Big5, and some given names that both lack.
    chinese = _rows("gb2312", 0xB0, 0xF7) | _rows("big5", 0xA4, 0xC5)
    chinese |= set("喆堃玥珺昇淼犇镕旻珮婳祎翀頔赟甦燊沄玙璟瑄晞芃彧垚煊琀暄")
    korean = _rows("euc_kr", 0xB0, 0xC8) | _blocks((0x3131, 0x3163))
    regular, bold = "NotoSansCJK-Regular.ttc", "NotoSansCJK-Bold.ttc"
    for name, language, common, face in (
        ("japanese", "ja", japanese, _JAPANESE),
        ("chinese", "zh-Hans", chinese, _CHINESE),
    ):
        used = _used_in(language) | kana
        yield Cut(f"{name}.otf", regular, common | used | _blocks((0xFF66, 0xFF9F)), face)
        yield Cut(f"{name}-bold.otf", bold, used, face)
    yield Cut("korean.otf", regular, korean | spaces, _KOREAN)
    yield Cut("shapes.otf", bold, set("←↑→↓○●□■△▲◇◆★☆♥✓≈≤≥∞␣"), _JAPANESE)


def _characters(font: TTFont) -> set[str]:
    return set(map(chr, font.getBestCmap()))


def _cut(font: TTFont, characters: set[str], path: Path) -> None:
    options = subset.Options(hinting=False, name_IDs=["*"], notdef_outline=True)
    if "CFF " in font:
        # Without this, each ideograph would bring its forms for the other regions along.
        options.layout_features = []
        options.drop_tables += ["vhea", "vmtx", "VORG", "BASE"]
    cutter = subset.Subsetter(options)
    cutter.populate(unicodes=map(ord, characters))
    cutter.subset(font)
    font["hhea"].ascent = font["OS/2"].sTypoAscender = _ASCENT
    font["hhea"].descent = font["OS/2"].sTypoDescender = _DESCENT
    font.save(path)


def _unslash_zero(path: Path) -> None:
    """The heading font's zero is plain, and a screen should not show two shapes of it."""
    font = TTFont(path, recalcTimestamp=False)
    glyphs = font["glyf"]
    zero = glyphs["zero"]
    if zero.numberOfContours == 2:
        return
    # Its two holes become one: its own outline, shrunk to where they were, and turned inside out.
    count = zero.endPtsOfContours[0] + 1
    points, flags = list(zero.coordinates), list(zero.flags[:count])
    axes = [
        _fitted(
            [point[axis] for point in points[:count]], [point[axis] for point in points[count:]]
        )
        for axis in (0, 1)
    ]
    hole = list(zip(*axes, strict=True))[::-1]
    zero.coordinates = GlyphCoordinates(points[:count] + hole)
    zero.flags = bytearray(flags + flags[::-1])
    zero.endPtsOfContours, zero.numberOfContours = [count - 1, 2 * count - 1], 2
    font.save(path)


def _fitted(values: list[int], into: list[int]) -> list[int]:
    scale = (max(into) - min(into)) / (max(values) - min(values))
    return [round(min(into) + (value - min(values)) * scale) for value in values]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--noto", type=Path, default=Path("/usr/share/fonts"), metavar="FOLDER")
    parser.add_argument("--all", action="store_true", help="cut unchanged fonts too")
    args = parser.parse_args()
    _unslash_zero(_FONTS / "text.ttf")
    files = list(_OWN_FONTS)
    for cut in _cuts():
        source = next(args.noto.rglob(cut.source), None)
        if source is None:
            parser.error(f"{cut.source} is not under {args.noto}")
        path = _FONTS / cut.file
        font = TTFont(source, fontNumber=cut.face, recalcTimestamp=False, recalcBBoxes=False)
        wanted = cut.characters & _characters(font)
        if args.all or not path.exists() or not wanted <= _characters(TTFont(path)):
            _cut(font, wanted, path)
            print(f"{cut.file}: {len(wanted):,} characters, {path.stat().st_size // 1000:,} kB")
        files.append(cut.file)
    table = {file: "".join(sorted(_characters(TTFont(_FONTS / file)))) for file in files}
    text = json.dumps(table, ensure_ascii=False, indent=0)
    (_FONTS / "coverage.json").write_text(f"{text}\n", "utf-8", newline="\n")


if __name__ == "__main__":
    main()
