import io
import os
import queue
import subprocess
import sys
import threading
from types import SimpleNamespace

import pytest

from game.scenes import routes
from game.system.speech import Speech, SpeechFailure
from scripts.harness.gallery import EXHIBITS
from tests.hands import Cabinet, Keyboard
from tests.support import on, press

NO_SERVICE = SpeechFailure.NO_SERVICE
PATIENCE = 30


class ServiceError(Exception):
    pass


class Service:
    """Stands in for prismatoid: its context and its one working backend in one."""

    backends_count = 3
    features = SimpleNamespace(
        is_supported_at_runtime=True, supports_set_voice=True, supports_set_rate=True
    )
    languages = ("en", "pt", "pt-BR", "en-GB", "cmn", "fr-BE", "fr-FR")
    voices_count = len(languages)
    get_voice_language = staticmethod(languages.__getitem__)

    def __init__(self):
        self.may_start = threading.Event()
        self.may_start.set()
        self.present = True
        self.narrator, self.rate = False, None
        self.hiccups = 0
        self.starts = 0
        self._heard = queue.SimpleQueue()

    def id_of(self, index):
        return SimpleNamespace(name=("NVDA", "ONE_CORE", "UIA")[index])

    def create(self, backend):
        if backend.name == "NVDA":  # It is not installed.
            raise ServiceError
        if backend.name == "UIA" and not self.narrator:
            features = SimpleNamespace(is_supported_at_runtime=False)
            return SimpleNamespace(features=features, output=lambda *line: None)
        self.chosen = backend.name
        self.starts += 1
        self.voice = 3
        self.may_start.wait(PATIENCE)
        if not self.present:
            raise ValueError("Invalid or unsupported backend")
        return self

    def output(self, text, interrupt):
        if self.hiccups:
            self.hiccups -= 1
            raise ServiceError
        self._heard.put((text, interrupt))

    def stop(self):
        self._heard.put("stop")

    def hear(self):
        return self._heard.get(timeout=PATIENCE)


@pytest.fixture
def service(monkeypatch):
    service = Service()
    prism = SimpleNamespace(Context=lambda: service, PrismError=ServiceError)
    monkeypatch.setitem(sys.modules, "prism", prism)
    return service


@pytest.fixture
def speech(service):
    speech = Speech(narrate=False)
    yield speech
    speech.close()


def wait_for_the_voice_to_end():
    for thread in threading.enumerate():
        if thread.name == "speech":
            thread.join(PATIENCE)


def test_narration_prints_one_line_each_and_starts_no_voice(service, capsys):
    speech = Speech(narrate=True)
    speech.say("Row 1.\nTwo pins.")
    speech.say("  ")
    speech.say("A\0B\ud800", interrupt=False)
    speech.close()
    assert capsys.readouterr().out == "Row 1. Two pins.\nA B\n"
    assert service.starts == 0


def test_narration_survives_an_output_that_is_not_unicode(monkeypatch):
    pipe = io.BytesIO()
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(pipe, "ascii", newline="\n"))
    Speech(narrate=True).say("Zoë wins.")
    assert pipe.getvalue() == b"Zo? wins.\n"


def test_a_closed_pipe_neither_crashes_nor_spoils_the_exit(pytestconfig):
    reader, writer = os.pipe()
    os.close(reader)
    program = "from game.system.speech import *; s = Speech(True); s.say('One'); s.say('Two')"
    command = [sys.executable, "-c", program]
    done = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE, cwd=pytestconfig.rootpath)
    os.close(writer)
    assert (done.returncode, done.stderr) == (0, b"")


def test_lines_said_while_the_voice_starts_are_kept_in_order(service, speech, capsys):
    service.may_start.clear()
    speech.say("Before the voice is on.")
    speech.enable(True)
    speech.say("Classic.")
    speech.enable(True)
    speech.say("Row 1.", interrupt=False)
    service.may_start.set()
    assert [service.hear(), service.hear()] == [("Classic.", True), ("Row 1.", False)]
    assert service.starts == 1
    assert speech.take_failure() is None
    assert capsys.readouterr().out == ""


def test_turning_the_voice_off_silences_it(service, speech):
    speech.enable(True)
    speech.enable(False)
    speech.say("Unheard.")
    assert service.hear() == "stop"
    speech.enable(True)
    speech.say("Heard.")
    assert service.hear() == ("Heard.", True)


def test_no_service_is_reported_once_for_each_attempt(service, speech):
    service.present = False
    for _ in range(2):
        speech.enable(True)
        wait_for_the_voice_to_end()
        speech.say("Unheard.")
        assert [speech.take_failure(), speech.take_failure()] == [NO_SERVICE, None]
        speech.enable(False)


def test_a_library_that_cannot_load_is_reported(speech, monkeypatch):
    monkeypatch.setitem(sys.modules, "prism", None)
    speech.enable(True)
    wait_for_the_voice_to_end()
    assert speech.take_failure() == NO_SERVICE


def test_a_restarted_service_is_found_again_and_a_lost_one_is_reported(service, speech):
    service.hiccups = 1
    speech.enable(True)
    speech.say("Row 2.")
    assert service.hear() == ("Row 2.", True)
    service.hiccups = 2
    speech.say("Row 3.")
    wait_for_the_voice_to_end()
    assert speech.take_failure() == NO_SERVICE


def test_each_language_gets_its_nearest_voice_and_the_users_own_comes_back(speech, service):
    speech.enable(True)
    for speech.language, voice in (("en", 3), ("pt-BR", 2), ("zh-Hans", 4), ("fr", 6), ("en", 3)):
        speech.say("Hello")
        service.hear()
        assert service.voice == voice
    assert speech.take_failure() is None


def test_a_language_with_no_voice_is_reported_once_and_still_reaches_braille(speech, service):
    speech.enable(True)
    speech.language = "hi"
    for _ in range(3):
        speech.say("Hello")
        service.hear()
    assert [speech.take_failure(), speech.take_failure()] == [SpeechFailure.NO_VOICE, None]


@pytest.mark.parametrize(("narrator", "chosen"), [(True, "UIA"), (False, "ONE_CORE")])
def test_a_running_screen_reader_comes_before_a_voice_that_is_listed_first(
    service, speech, narrator, chosen
):
    service.narrator = narrator
    speech.enable(True)
    speech.say("Hello")
    service.hear()
    assert service.chosen == chosen


@pytest.mark.parametrize("running", [True, False])
def test_speech_starts_by_itself_beside_a_screen_reader_for_that_run_alone(
    service, launch, running
):
    service.narrator = running
    driver = launch()
    driver.app.output.speech.look_for_screen_reader()
    wait_for_the_voice_to_end()
    assert service.starts == running
    driver.step()
    assert driver.app.profile.settings.speech == running
    if running:
        assert "Main menu" in service.hear()[0]
    assert not launch().app.profile.settings.speech


@pytest.mark.parametrize("screen", ["Menu", "Board", "TextEntry", "Remap"])
def test_f2_turns_speech_on_and_reads_the_screen_and_then_off(service, driver, screen):
    EXHIBITS[screen](driver)
    driver.said.clear()
    Keyboard(driver).push("F2")
    assert service.hear()[0] == "Speech is on."
    assert len(driver.said) > 1
    Keyboard(driver).push("F2")
    assert not driver.app.profile.settings.speech


@pytest.mark.parametrize("device", ["key", "pad", "cabinet"])
def test_the_key_and_the_gesture_work_from_attract_mode_for_one_visit(service, kiosk, plug, device):
    driver = kiosk(input_profile="cabinet" if device == "cabinet" else "standard")
    if device == "key":
        Keyboard(driver).push("F2")
    else:
        (plug(driver) if device == "pad" else Cabinet(driver)).hold("PAUSE", True)
        driver.wait(6)
    assert driver.app.profile.settings.speech
    assert on(driver, routes.Menu)
    driver.app.end_visit()
    assert not driver.app.profile.settings.speech


def test_the_speed_of_speech_is_left_alone_until_it_is_chosen(service, speech):
    speech.enable(True)
    for speech.rate, rate in ((0.5, None), (0.9, 0.9), (0.5, 0.5)):
        speech.say("Hello")
        service.hear()
        assert service.rate == rate


@pytest.mark.parametrize(("choice", "wanted"), [("choice-0", True), ("back", False)])
def test_a_kiosk_can_offer_speech_aloud_at_each_visit(service, kiosk, choice, wanted):
    driver = kiosk(offer_speech=True)
    for _ in range(2):
        press(driver, "wake")
        while "Would you like speech" not in service.hear()[0]:
            pass
        press(driver, choice)
        assert on(driver, routes.Menu)
        assert driver.app.profile.settings.speech == wanted
        driver.app.end_visit()
        driver.wait(1)
