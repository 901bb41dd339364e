"""What the store has to tell, in words."""

from game.store.engine.errors import AlreadyRunningError, InUseError
from game.store.engine.health import Notice
from game.text.translation import tr


def notice_text(notice: Notice) -> str:
    return {
        Notice.DISK_FULL: tr("The disk is full, so games are not being saved."),
        Notice.READ_ONLY: tr("The data folder is read-only, so games are not being saved."),
        Notice.BUSY: tr("Another program is using your saved games, so new ones are not saved."),
        Notice.NOT_A_FOLDER: tr(
            "The data folder is a file or a broken link, so games are not being saved."
        ),
        Notice.DISK_FAILED: tr("The disk is full or faulty, so games are not being saved."),
        Notice.NEWER: tr(
            "Your saved games are from a newer version. Update the game: this one is not saving."
        ),
        Notice.SAVING_AGAIN: tr("Games are being saved again."),
        Notice.MENDED: tr("Your saved games were damaged and have been mended. Nothing was lost."),
        Notice.PARTLY_MENDED: tr(
            "Your saved games were damaged. All that could be read or found in the latest backup "
            "is back, but some may be missing."
        ),
        Notice.BACKUP_FAILED: tr("A backup could not be made. The disk may be full."),
    }[notice]


def in_use_words(error: InUseError) -> tuple[str, str]:
    """Why the game does not start: a title and a sentence."""
    if isinstance(error, AlreadyRunningError):
        return tr("Already running"), tr("Codebreaker is already running. Look for its window.")
    # Translators: the title of a message that another program is using the saved games.
    title = tr("Saved games in use")
    return title, tr(
        "An older Codebreaker, or another program, has your saved games open. "
        "Close it, then start the game again."
    )
