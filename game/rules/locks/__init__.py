"""A lock owns what a guess is told and which codes fit the evidence. Each is one file."""

from game.rules.locks.late import Late
from game.rules.locks.liar import Liar
from game.rules.locks.lock import Lock
from game.rules.locks.plaque import PlaqueLock
from game.rules.locks.rust import Rust
from game.rules.locks.shifty import Shifty
from game.rules.locks.twins import Twins

_LOCKS = (
    Lock(),
    Rust(),
    PlaqueLock(),
    Late(),
    Twins(),
    Liar(),
    Shifty(),
)
LOCKS = {lock.name: lock for lock in _LOCKS}
"""In the order in which they are offered. A variant names its own."""
