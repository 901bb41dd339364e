"""The campaigns' story: each room, its treasure, and what the robot says there."""

from dataclasses import dataclass

from game.text.translation import tr, trc


@dataclass(frozen=True)
class Story:
    """The robot says its `greeting` until the `treasure` is won, and then its `cheer`."""

    room: str
    treasure: str
    greeting: str
    cheer: str


def story(room: str) -> Story:
    return {
        "cellar": Story(
            trc("room", "The cellar"),
            trc("treasure", "Golden piggy bank"),
            tr("Hello, partner! We start in the cellar. No force, just thinking."),
            tr("Treasure! It rattles when you shake it. So do I."),
        ),
        "tower": Story(
            trc("room", "The clock tower"),
            trc("treasure", "Pocket watch"),
            tr("Up the clock tower! Here, everything is in the wrong place."),
            tr("You put everything in its place, and right on time!"),
        ),
        "library": Story(
            trc("room", "The library"),
            trc("treasure", "Book of codes"),
            tr("Shh, the library! Look for pins that you can already explain."),
            tr("You read those rows like a book!"),
        ),
        "bank": Story(
            trc("room", "The bank"),
            trc("treasure", "Treasure chest"),
            tr("A real bank! Bankers count everything, and so will we."),
            tr("I counted it twice. It is all ours!"),
        ),
        "glacier": Story(
            trc("room", "The ice cave"),
            trc("treasure", "Blue diamond"),
            tr("Brr, an ice cave! Here we count the pins that are missing."),
            tr("You kept a cool head. Mine has frozen."),
        ),
        "mirrors": Story(
            trc("room", "The hall of mirrors"),
            trc("treasure", "Golden scales"),
            tr("Mirrors everywhere! Look for rows that are almost the same."),
            tr("You compared every row. I just admired my hat."),
        ),
        "observatory": Story(
            trc("room", "The observatory"),
            trc("treasure", "Ringed planet"),
            tr("Look at the stars! When you are stuck, ask: what if?"),
            tr("You imagined your way to another planet!"),
        ),
        "palace": Story(
            trc("room", "The palace"),
            trc("treasure", "Royal crown"),
            tr("The palace. Nobody has ever opened these. My bolts are shaking."),
            tr("The crown! I never doubted you. Well, only twice."),
        ),
        "wreck": Story(
            trc("room", "The shipwreck"),
            trc("treasure", "Giant pearl"),
            tr("A shipwreck! The sea has rusted the pins. Keep me dry, please."),
            tr("All that rust, and you still found the pearl!"),
        ),
        "lighthouse": Story(
            trc("room", "The lighthouse"),
            trc("treasure", "Sea lantern"),
            tr("What a fog! I can count the pins, but I cannot tell them apart."),
            tr("You saw right through the fog!"),
        ),
        "pyramid": Story(
            trc("room", "The pyramid"),
            trc("treasure", "Jewelled beetle"),
            tr("These old doors have writing on them. Every word is true."),
            tr("Shut for four thousand years, until you came along!"),
        ),
        "theatre": Story(
            trc("room", "The theatre"),
            trc("treasure", "Liar’s mask"),
            tr("The theatre! In every safe, one row is only acting."),
            tr("Bravo! Nobody can fool you."),
        ),
        "volcano": Story(
            trc("room", "The volcano"),
            trc("treasure", "Dragon’s egg"),
            tr("A dragon sleeps here. We get one guess, so think first."),
            tr("The egg is ours, and it is warm. Now tiptoe. Quickly!"),
        ),
        "workshop": Story(
            trc("room", "The workshop"),
            trc("treasure", "Clockwork heart"),
            tr("I was built in this workshop. My maker knew every trick."),
            tr("A clockwork heart… and it has my name on it."),
        ),
    }[room]


def campaign_name(campaign: int) -> str:
    # Translators: the names of the two series of safes.
    return {1: trc("campaign", "Logic safes"), 2: trc("campaign", "Trick safes")}[campaign]


def honour(campaign: int) -> str:
    # Translators: a title that the player has earned.
    return {1: tr("Master safecracker"), 2: tr("Legend of the locks")}[campaign]


def ending(campaign: int) -> tuple[str, str, str]:
    """What the robot says: over the treasures, as it holds the last one, and to close."""
    if campaign == 1:
        return (
            tr("Eight rooms and eight treasures, and you never needed luck."),
            tr("I had to try the crown on. But it belongs to the one who did the thinking."),
            tr("It is yours, partner. There is no plain safe left that you cannot open."),
        )
    return (
        tr("My maker hid my heart behind every trick there is, and left a note."),
        tr("It says: “Only a true friend would think this hard for you.”"),
        tr("Tick, tock. It fits! Thank you, friend."),
    )
