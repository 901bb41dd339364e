"""Random input, with enough aim to get everywhere that a person can."""

import random
from collections import Counter, defaultdict
from collections.abc import Callable

import pygame

from game.input.actions import DIRECTIONS, Action
from game.play.match.matches import Matches
from game.rules.evidence import Evidence
from game.rules.feedback import feedback
from game.rules.locks.lock import Mechanism
from game.rules.match_game import Phase
from game.rules.shapes import COUNTED
from game.rules.space import space
from game.rules.variant import DIGITS
from game.scenes import routes
from game.scenes.heist.routes import HeistChoice, HeistDoor, HeistLobby, HeistOpened
from game.ui.desk import count_id
from scripts.harness.driver import Driver
from scripts.harness.gallery import EXHIBITS
from scripts.soaking.hands import Hands, Place, Release, post

PIN = "2580"
SIZES = ((800, 480), (480, 800), (640, 480), (480, 480), (801, 483), (1024, 480))

_LONGEST_RUN = 12
_MOST_PADS = 3
_FINGERS = (None, None, 0, 0, 1, 2, 3)  # None is the mouse.
_ACTIONS = (*DIRECTIONS, *DIRECTIONS, Action.SELECT, Action.SELECT, Action.DELETE, Action.CHECK)
_KEYS = [
    (code, getattr(pygame, f"KSCAN_{name[2:].upper()}", 0))
    for name, code in sorted(vars(pygame).items())
    if name.startswith("K_")
]
_TEXTS = (*"AZaz019 -_'=%éßŁЖ字😀\u0301\u202e\t", "ABC", "=1+1", "ﬃ", "W" * 31)
_WINDOW_EVENTS = (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED, pygame.WINDOWEXPOSED)
_DAY = 86_400
_FAR_SCREENS = ("CodeTable", "Ending")


class Monkey:
    def __init__(self, driver: Driver, hands: Hands, rng: random.Random) -> None:
        self._driver, self._hands, self._rng = driver, hands, rng
        self._held: list[tuple[float, Release]] = []
        self._tried: defaultdict[type, Counter[str]] = defaultdict(Counter)
        self._leads: defaultdict[type, dict[str, type]] = defaultdict(dict)
        self.upsets: Counter[str] = Counter()

    def turn(self) -> None:
        """Do something, and run at least one frame."""
        for hold in [hold for hold in self._held if hold[0] <= self._driver.seconds]:
            self._held.remove(hold)
            hold[1]()
        moves = (self._mash, self._explore, self._play, self._upset, self._operate)
        self._rng.choices(moves, (36, 50, 7, 6, 1))[0]()

    def let_go(self) -> None:
        while self._held:
            self._held.pop()[1]()

    def _step(self) -> None:
        self._driver.step(self._rng.choice((0.001, 1 / 60, 0.1, 0.3, 0.7, 0.7, 1.5)))

    # Blind input

    def _mash(self) -> None:
        kinds: dict[Callable[[], None], float] = {
            self._any_key: 25,
            self._digit: 4,
            self._action: 6,
            self._text: 5,
            self._wheel: 5,
            self._motion: 25,
            self._pointer: 12,
            self._pad: 15,
        }
        for kind in self._rng.choices(list(kinds), list(kinds.values()), k=self._rng.randint(1, 6)):
            for _ in range(self._rng.randint(1, _LONGEST_RUN)):
                kind()
        self._step()

    def _soon(self, release: Release) -> None:
        if self._rng.random() < 0.97:
            release()
        else:
            self._held.append((self._driver.seconds + self._rng.expovariate(0.7), release))

    def _anywhere(self) -> Place:
        return self._rng.uniform(-0.05, 1.05), self._rng.uniform(-0.05, 1.05)

    def _any_key(self) -> None:
        modifiers = self._rng.choice((0, pygame.KMOD_SHIFT, pygame.KMOD_ALT))
        self._soon(self._hands.key(*self._rng.choice(_KEYS), modifiers))

    def _digit(self) -> None:
        scancode = getattr(
            pygame, f"KSCAN_{self._rng.choice(('', 'KP_'))}{self._rng.randrange(10)}"
        )
        self._soon(self._hands.key(0, scancode))

    def _action(self) -> None:
        rng, hands = self._rng, self._hands
        pad = rng.choice([None, *hands.pads])
        self._soon(hands.act(rng.choice(_ACTIONS), pad, rng.randrange(2)))

    def _text(self) -> None:
        self._hands.text(self._rng.choice(_TEXTS))

    def _wheel(self) -> None:
        self._hands.wheel(self._rng.choice((-40, -3, -1, 0, 1, 3, 40)))

    def _motion(self) -> None:
        self._hands.move(self._anywhere(), self._rng.choice(_FINGERS))

    def _pointer(self) -> None:
        start = self._anywhere()
        end = start if self._rng.random() < 0.6 else self._anywhere()
        self._soon(self._hands.point(start, end, self._rng.choice(_FINGERS)))

    def _pad(self) -> None:
        rng, hands = self._rng, self._hands
        if not hands.pads:
            hands.plug(bare=rng.random() < 0.5)
        pad, part = rng.choice(hands.pads), rng.random()
        if part < 0.4:
            self._soon(hands.axis(pad, rng.randrange(2 if pad.bare else 6), rng.uniform(-1, 1)))
        elif part < 0.6 and pad.bare:
            self._soon(hands.hat(pad, rng.randrange(16)))
        else:
            self._soon(hands.button(pad, rng.randrange(10 if pad.bare else 15)))

    # Aimed input

    def _tap(self, *controls: str) -> None:
        """Tap or click those that are on the screen, all in one frame."""
        driver, finger = self._driver, self._rng.choice(_FINGERS)
        for name in controls:
            control = driver.page.controls.get(name)
            if control and control.viewport and not control.visible:
                self._hands.move(self._middle(control.viewport.rect), None)
                self._hands.wheel(3 if control.rect.top < control.viewport.rect.top else -3)
            elif control:
                place = driver.place_of(name)
                self._hands.point(place, place, finger)()
        driver.step(0.7)

    def _middle(self, box: pygame.Rect) -> Place:
        width, height = self._driver.page.style.size
        return box.centerx / width, box.centery / height

    def _explore(self) -> None:
        """Press a control that is little tried, or that leads to a screen whose own are."""
        if not self._driver.page.controls:
            self._mash()
            return
        kind = type(self._driver.route)
        tried, leads = self._tried[kind], self._leads[kind]
        for name in self._driver.page.controls:
            tried.setdefault(name, 0)

        def wear(name: str) -> float:
            beyond = self._tried[leads[name]].values() if name in leads else ()
            return min(tried[name], min(beyond, default=tried[name]) + tried[name] / 8)

        name = min(self._driver.page.controls, key=lambda name: wear(name) + self._rng.random())
        tried[name] += 1
        self._tap(name)
        if type(self._driver.route) is not kind:
            leads[name] = type(self._driver.route)

    def _enter(self, code: str, button: str) -> None:
        self._tap("clear", *(f"key-{symbol}" for symbol in code), button)

    def _crack(self, lock: Mechanism, *, lucky: bool) -> None:
        self._enter(lock.shut[0] if lucky else lock.evidence.variant.draw(self._rng), "check")

    def _take_turn(self, *, lucky: bool) -> None:
        match = Matches(self._driver.app.profile).unfinished()
        turn = match and match.game.turn
        if turn and turn.phase is Phase.CLUE:
            clue = feedback(turn.table.secret, turn.table.pending)
            self._tap("envelope", *map(count_id, COUNTED, (clue.exact, clue.misplaced)), "check")
        elif turn:
            self._tap("accept", *["delete"] * DIGITS.length)
            self._enter(turn.table.secret if lucky else DIGITS.draw(self._rng), "check")

    def _answer(self, evidence: Evidence, *, lucky: bool) -> None:
        """Under a last try several codes fit, and any of them will do."""
        fitting = list(space(evidence.variant).members(evidence.fitting()))
        code = self._rng.choice(fitting) if lucky else evidence.variant.draw(self._rng)
        self._enter(code, "check")

    def _play(self) -> None:
        """Play on for a few moves, with a look at the secret, so that games also end."""
        for _ in range(self._rng.randint(1, 12)):
            route, lucky = self._driver.route, self._rng.random() < 0.4
            if isinstance(route, routes.Board):
                game = route.session.round
                self._crack(game.positions[-1], lucky=lucky)
            elif isinstance(route, HeistDoor) and (break_in := route.session.heist.progress.at):
                self._crack(break_in.positions[-1], lucky=lucky)
                if self._rng.random() < 0.2:
                    self._tap("hint")
            elif isinstance(route, HeistChoice | HeistOpened | HeistLobby):
                self._tap("next", "continue", "start", f"pick-{self._rng.randrange(2)}")
            elif isinstance(route, routes.SafeBoard):
                safe = route.session.view
                plaques = (safe.plaque,) if safe.plaque else ()
                evidence = Evidence(safe.variant, safe.rows, plaques, "liar" in safe.locks)
                self._answer(evidence, lucky=lucky)
            elif isinstance(route, routes.Rush):
                self._driver.step(4)
                self._answer(route.session.run.safe.evidence, lucky=lucky)
            elif isinstance(route, routes.SafeLesson):
                self._tap("next", f"key-{self._rng.randint(1, 4)}")
            elif isinstance(route, routes.Sheet):
                self._take_turn(lucky=lucky)
            elif isinstance(route, routes.SecretEntry):
                self._tap("deal", "check")
            elif isinstance(route, routes.SetCode):
                self._enter("12345", "start")
            elif isinstance(route, routes.Watch):
                self._driver.step(1.5)
            elif isinstance(route, routes.Pause | routes.Verdict):
                self._tap("resume", "next")
            elif isinstance(route, routes.MatchSetup):
                self._tap("continue" if "continue" in self._driver.page.controls else "start")
            else:
                self._explore()
                return

    def _operate(self) -> None:
        """The operator's gesture, which a desktop ignores, then a PIN that is mostly right."""
        rng, hands, driver = self._rng, self._hands, self._driver
        if rng.random() < 0.5:
            held = [hands.point((0.01, 0.01), (0.01, 0.01), 9)]
        else:
            pad = rng.choice([None, *hands.pads])
            held = [hands.act(action, pad) for action in (Action.DELETE, Action.PAUSE)]
        driver.step()
        driver.step(3.1)
        for release in held:
            release()
        driver.step()
        if isinstance(driver.route, routes.Pin):
            hands.point((0.5, 0.01), (0.5, 0.01), 0)()  # Only a finger is given keys.
            driver.step(0.5)
            for name in (
                *(f"key-{key}" for key in (PIN if rng.random() < 0.8 else "1111")),
                "done",
            ):
                if name in driver.page.controls:
                    driver.tap(name)
        for _ in range(3 * isinstance(driver.route, routes.Operator)):
            self._explore()

    # The world around the game

    def _upset(self) -> None:
        upsets = [self._resize, self._hot_plug, self._window_event]
        upsets += [self._suspend, self._date_change, self._absence]
        if not self._driver.app.kiosk:
            upsets.append(self._short_cut)
        upset = self._rng.choice(upsets)
        self.upsets[upset.__name__.strip("_").replace("_", " ")] += 1
        upset()
        self._driver.step()

    def _resize(self) -> None:
        window = self._driver.app.window
        window.set_fullscreen(False)  # A window that fills the screen would keep its size.
        window.native.size = self._rng.choice(SIZES)

    def _hot_plug(self) -> None:
        hands = self._hands
        self._pad()  # so that it may go in the middle of a press
        if self._rng.randrange(_MOST_PADS) < len(hands.pads):
            hands.unplug(self._rng.choice(hands.pads))
        else:
            hands.plug(bare=self._rng.random() < 0.5)

    def _window_event(self) -> None:
        post(self._rng.choice(_WINDOW_EVENTS))
        if self._driver.app.kiosk:  # Alt+F4
            post(pygame.WINDOWCLOSE)
            post(pygame.QUIT)

    def _absence(self) -> None:
        """Long enough for a kiosk to ask whether anyone is there."""
        self.let_go()
        for _ in range(15):
            if not isinstance(self._driver.route, routes.StillPlaying):
                self._driver.step(9)

    def _short_cut(self) -> None:
        """Chance neither finishes a campaign nor types a friend's ID, so open those screens."""
        self.let_go()
        EXHIBITS[self._rng.choice(_FAR_SCREENS)](self._driver)

    def _suspend(self) -> None:
        self._driver.seconds += self._rng.choice((9, 11, 3_600, _DAY))

    def _date_change(self) -> None:
        self._driver.wall += self._rng.choice((-1, 1)) * self._rng.choice((3_600, _DAY, 40 * _DAY))
