"""One test for every screen. A new route joins it by itself, through the gallery."""

import copy
from itertools import combinations

import pytest
from pygame import Rect

from game.app.screens import SCREENS
from game.input.actions import DIRECTIONS
from game.scenes import routes
from game.ui.focus import move_focus
from scripts.harness import samples
from scripts.harness.gallery import EXHIBITS

SIZES = [(800, 480), (1024, 768), (1920, 1080), (1080, 1920), (3840, 2160)]
LARGE_TEXT = [((800, 480), 150), ((800, 480), 200), ((1280, 720), 200), ((720, 1280), 200)]


def faults_of_layout(page, *, may_scroll):
    screen = Rect((0, 0), page.style.size)
    if not page.controls:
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
    seen, visited, queue = set(), set(), [copy.deepcopy(scene.view)]
    while queue:
        start = queue.pop()
        for direction in DIRECTIONS.values():
            vars(scene.view).update(copy.deepcopy(vars(start)))
            scene.stale = scrolls
            control = driver.page.controls[scene.view.focus]
            shown = control.visible.clip(screen)
            if shown.w >= control.rect.w and shown.h >= min(control.rect.h, screen.h // 4):
                seen.add(control.id)
            move_focus(driver.page, direction)
            # A few scroll positions for each focus are enough to find a way on.
            state = (
                scene.view.focus,
                *(offset * 4 // screen.h for offset in scene.view.offsets.values()),
            )
            if state not in visited:
                visited.add(state)
                queue.append(copy.deepcopy(scene.view))
        if seen == set(driver.page.controls):
            break
    return seen


@pytest.mark.parametrize(
    ("size", "text_size"), [(size, 100) for size in SIZES] + LARGE_TEXT, ids=str
)
def test_every_screen_fits_and_can_be_worked_by_dpad(launch, size, text_size):
    driver = launch(size=size)
    driver.app.profile.change(text_size=text_size)
    samples.fill_records(driver.app)
    faults = []
    for name, exhibit in EXHIBITS.items():
        exhibit(driver)
        found = list(faults_of_layout(driver.page, may_scroll=text_size > 100))
        if missed := set(driver.page.controls) - seen_by_dpad(driver):
            found.append(f"the d-pad cannot reach {sorted(missed)}")
        faults += [f"{name}: {fault}" for fault in found]
    assert not faults, "\n".join(faults)


def test_every_route_has_a_screen():
    assert set(SCREENS) == set(routes.Route.__subclasses__())
