"""Telling the player of trouble with their saved games, or with speech."""

from typing import Any

from game.scenes import routes
from game.scenes.framework import Navigator, Output, Scene
from game.store.store import Store
from game.system.speech import SpeechFailure
from game.text.notices import notice_text
from game.text.translation import tr

# Not translated: the voice that says it cannot speak the language in use.
_NO_VOICE = "No voice for this language."


def report_store(disk: Store, nav: Navigator[Scene[Any]], output: Output, *, briefly: bool) -> None:
    if text := " ".join(map(notice_text, disk.take_notices())):
        if briefly:
            output.show(text)
        else:
            nav.go(routes.Dialog(tr("Your saved games"), text))


def report_speech(output: Output) -> None:
    failure = output.speech.take_failure()
    if failure is SpeechFailure.NO_SERVICE:
        output.show(tr("No screen reader or system voice was found, so the game cannot speak."))
    elif failure:
        output.show(tr("This computer has no voice for this language."))
        output.say(_NO_VOICE)
