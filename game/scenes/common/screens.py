"""The screen for each route."""

from game.scenes import routes
from game.scenes.common.access import AccessScene
from game.scenes.common.dialog import DialogScene
from game.scenes.common.language import LanguageScene
from game.scenes.common.lock_story import LockStoryScene
from game.scenes.common.menu import MenuScene
from game.scenes.common.pause import PauseScene
from game.scenes.common.players import WhoIsPlayingScene
from game.scenes.common.remap import RemapScene
from game.scenes.common.settings import SettingsScene
from game.scenes.common.text_entry import TextEntryScene
from game.scenes.framework import Screens

SCREENS: Screens = {
    routes.Access: AccessScene,
    routes.Dialog: DialogScene,
    routes.Language: LanguageScene,
    routes.LockStory: LockStoryScene,
    routes.Menu: MenuScene,
    routes.Pause: PauseScene,
    routes.Remap: RemapScene,
    routes.Settings: SettingsScene,
    routes.TextEntry: TextEntryScene,
    routes.WhoIsPlaying: WhoIsPlayingScene,
}
