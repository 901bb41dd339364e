"""The mix: the more that a sound matters, the louder it is. Levels are in LUFS."""

from game.system.audio import Music, Sound

_TRIUMPHS = (Sound.WIN, Sound.RECORD)
_EVENTS = (
    Sound.SIREN,
    *(Sound.LOSE, Sound.CHALLENGE, Sound.FOUR_CIRCLES, Sound.BIG_CUT, Sound.LAST_LAMP),
    *(Sound.DOOR_SHUT, Sound.BOLTS, Sound.COINS, Sound.MEDAL, Sound.RANK, Sound.ENVELOPE),
)
_HANDLING = (Sound.PRESS, Sound.BACK, Sound.CLEAR, Sound.FLIP, Sound.SECRET, Sound.CHECK)
# These two come many times a second.
_TICKS = (Sound.MOVE, Sound.COUNT)


def level(sound: Sound | Music) -> int:
    """What is in no list tells the player something, as a pin or a refusal does."""
    if isinstance(sound, Music):
        return {"think": -33, "heist": -31}.get(sound.partition("_")[0], -27)
    if sound in _HANDLING or sound.startswith("place"):
        return -26
    if sound in _TRIUMPHS:
        return -16
    if sound in _EVENTS:
        return -20
    return -31 if sound in _TICKS else -23
