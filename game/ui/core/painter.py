"""Repaints only the parts of the canvas whose sprites changed."""

from collections import Counter
from collections.abc import Iterable, Sequence

from pygame import Rect, Surface

from game.ui.paint.sprite import OPAQUE, Sprite

_LARGE_SHARE = 200


def _area(box: Rect) -> int:
    return box.w * box.h


def _clustered(boxes: list[Rect]) -> list[Rect]:
    """Replace a crowd of boxes, such as two keypads that swap places, by the one around them."""
    if len(boxes) < 3:
        return boxes
    around = boxes[0].unionall(boxes)
    if _area(around) <= sum(map(_area, boxes)):
        return [around]
    boxes = sorted(boxes, key=lambda box: box.left)
    split = max(range(1, len(boxes)), key=lambda index: boxes[index].left - boxes[index - 1].left)
    return _clustered(boxes[:split]) + _clustered(boxes[split:])


def _merged(boxes: Iterable[Rect], screen: Rect) -> list[Rect]:
    """Join boxes where painting them together is less work than painting each."""
    merged: list[Rect] = []
    for box in sorted(boxes, key=_area, reverse=True):
        for index in box.collidelistall(merged):
            other = merged[index]
            if other.contains(box):
                break
            both = box.union(other)
            if _area(both) <= _area(box) + _area(other):
                merged[index] = both
                break
        else:
            if box:
                merged.append(box)
    least = _area(screen) // _LARGE_SHARE
    merged = _clustered([box for box in merged if _area(box) >= least]) + [
        box for box in merged if _area(box) < least
    ]
    return merged if sum(map(_area, merged)) < _area(screen) else [screen]


def _distinct(sprites: Sequence[Sprite]) -> set[Sprite]:
    """A sprite that is drawn again, on top, stands in the set as a second one."""
    found = set(sprites)
    if len(found) < len(sprites):
        repeated = ((sprite, count) for sprite, count in Counter(sprites).items() if count > 1)
        found.update(sprite._replace(alpha=-count) for sprite, count in repeated)
    return found


class Painter:
    def __init__(self) -> None:
        self._shown: set[Sprite] = set()

    def forget(self) -> None:
        """The canvas can no longer be trusted to hold the last frame."""
        self._shown = set()

    def paint(
        self,
        canvas: Surface,
        sprites: Sequence[Sprite],
        gap: Rect | None = None,
        bare: Sequence[Rect] = (),
    ) -> list[Rect]:
        """The first sprite must cover the canvas. Returns the parts that were repainted.

        Between shutters only the `gap` is painted, and its `bare` parts are painted in any case.
        """
        screen, current = canvas.get_rect() if gap is None else gap, _distinct(sprites)
        changed = _merged(
            map(screen.clip, {sprite.box for sprite in current ^ self._shown}), screen
        )
        changed += bare
        self._shown = current
        boxes = [Rect(sprite.box) for sprite in sprites] if changed else []
        for rect in changed:
            canvas.set_clip(rect)
            for index in rect.collidelistall(boxes):
                box, image, alpha, skip = sprites[index]
                if alpha == OPAQUE:
                    canvas.blit(image, box, (skip, box[2:]))
                elif alpha > 0:
                    before = image.get_alpha() if image.get_masks()[3] else None
                    image.set_alpha(alpha)
                    canvas.blit(image, box, (skip, box[2:]))
                    image.set_alpha(before)
        canvas.set_clip(None)
        return changed
