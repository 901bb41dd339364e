"""A player with no screens round them."""

import random
from datetime import datetime

from game.play.offer import Offer
from game.play.profile import Profile


def profile_of(store, **offer):
    moment = datetime(2026, 12, 25, 12)
    return Profile(store, Offer(("safes",), **offer), lambda: moment, random.Random(1))
