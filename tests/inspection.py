"""What is wrong with the screen that is on show: for the eye, the d-pad and the ear."""

import copy
import re
from itertools import combinations
from unittest.mock import patch

from pygame import Rect

from game.app.narrator import readings
from game.input.actions import DIRECTIONS, Action
from game.scenes import routes
from game.text.symbols import code_words, plain
from game.ui import typeset
from game.ui.board.rows import GuessRow
from game.ui.typeset.spans import MISSING, spans
from game.ui.widgets.focus import move_focus


def faults_of_layout(page, *, may_scroll):
    screen = Rect((0, 0), page.style.size)
    if page.texts and not page.controls:
        yield "it has no control"
    for control in page.controls.values():
        if min(control.rect.size) < 44 * max(1, page.style.unit):
            yield f"{control.id} is only {control.rect.size}"
        if not control.viewport and not screen.contains(control.rect):
            yield f"{control.id} is off screen"
    for first, second in combinations(page.controls.values(), 2):
        if first.visible.colliderect(second.visible):
            yield f"{first.id} overlaps {second.id}"
    for text, px, rect, box in page.texts:
        if not box.inflate(2, 2).contains(rect) or rect.left < 0 or rect.right > screen.right:
            yield f"{text!r} overflows its box"
        if px < 14 * page.style.text_scale:
            yield f"{text!r} is only {px} px"
    if page.viewports and not may_scroll:
        yield f"{[view.id for view in page.viewports]} had to scroll"


def seen_by_dpad(driver):
    """Every control on which some run of d-pad presses puts the focus, with the control in view."""
    scene, screen = driver.app.nav.top, Rect((0, 0), driver.page.style.size)
    scrolls = bool(driver.page.viewports)
    seen, visited, queue = set(), set(), [copy.deepcopy(scene.interaction)]
    while queue and driver.page.controls:
        start = queue.pop()
        for direction in DIRECTIONS.values():
            vars(scene.interaction).update(copy.deepcopy(vars(start)))
            scene.stale = scrolls
            control = driver.page.controls[scene.interaction.focus]
            shown = control.visible.clip(screen)
            if shown.w >= control.rect.w and shown.h >= min(control.rect.h, screen.h // 4):
                seen.add(control.id)
            move_focus(driver.page, direction)
            # A few scroll positions for each focus are enough to find a way on.
            state = (
                scene.interaction.focus,
                *(offset * 4 // screen.h for offset in scene.interaction.offsets.values()),
            )
            if state not in visited:
                visited.add(state)
                queue.append(copy.deepcopy(scene.interaction))
        if seen == set(driver.page.controls):
            break
    return seen


def missing_glyphs(page):
    for placed in page.texts:
        if any(MISSING in span.text for span in spans(placed.text, typeset.Face(placed.px, False))):
            yield f"{placed.text!r} has a character that no font has"


def audible(driver):
    """What the screen says when it opens, to the reread key, and as the focus goes round."""
    labels = [control.label for control in driver.page.controls.values()]
    return [*readings(driver.app.nav.top, driver.page), *labels]


def _words(text):
    return set(re.findall(r"[^\W_]+", plain(text).casefold()))


def unheard(driver):
    """Texts on show with a word or a figure that cannot be heard.

    Small numbers that mark a scale or a row are let off, and so are the keys named on buttons,
    two captions of pictures that are spoken in other words, and the invitation to play, which
    is shown in each language in turn and spoken in the voice's own.
    """
    page = driver.page
    heard = _words(" ".join([*audible(driver), *map(page.prompt, Action)]))
    heard |= {str(number) for number in (*range(32), 50, 100)}
    texts = (placed.text for placed in page.texts if placed.text not in ("SECRET", "no pins"))
    if wake := page.controls.get("wake"):
        invitation = {placed.text for placed in page.texts if wake.rect.contains(placed.rect)}
        texts = (text for text in texts if text not in invitation)
    return [text for text in texts if not _words(text) <= heard]


def unheard_rows(driver):
    """Rows of pegs on show whose symbols cannot be heard. The attract screen's are scenery."""
    if isinstance(driver.route, routes.Attract):
        return []
    with patch.object(GuessRow, "place", autospec=True, side_effect=GuessRow.place) as place:
        driver.app.stage.expose()
        heard = plain(" ".join(audible(driver)))
    rows = (call.args[0] for call in place.call_args_list)
    words = (code_words(row.variant, row._guess) for row in rows if row._clues[0])
    return [row for row in words if row not in heard]
