"""The name of every screen, with what it is opened on."""

# ruff: noqa: F403
from game.scenes.routes.classroom import *
from game.scenes.routes.common import *
from game.scenes.routes.kiosk import *
from game.scenes.routes.learn import *
from game.scenes.routes.match import *
from game.scenes.routes.records import *
from game.scenes.routes.route import Route as Route
from game.scenes.routes.rush import *
from game.scenes.routes.safes import *
from game.scenes.routes.solo import *
