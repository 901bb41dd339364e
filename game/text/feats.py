"""What each feat is called, and what it takes."""

from collections.abc import Sequence

from game.play.records.feats import Feat
from game.text.translation import tr, trc, trn


def feat_words(feat: Feat) -> tuple[str, str]:
    goal = feat.goal
    days = trn(
        "Crack the Daily {count} day in a row.", "Crack the Daily {count} days in a row.", goal
    )
    rush = tr("Score {score} in a Rush.", score=goal)
    return {
        "first-code": (trc("feat", "First click"), tr("Crack a Classic code with no hint.")),
        "regular": (trc("feat", "Old hand"), tr("Crack 50 Classic codes with no hint.")),
        "hard": (trc("feat", "Tough nut"), tr("Crack a Hard code with no hint.")),
        "hardened": (trc("feat", "Nutcracker"), tr("Crack 25 Hard codes with no hint.")),
        "gold": (trc("feat", "Bright spark"), tr("Win gold on Classic with no hint.")),
        "hard-gold": (trc("feat", "Great mind"), tr("Win gold on Hard with no hint.")),
        "golden": (trc("feat", "Gold mine"), tr("Win 20 gold medals on Classic or Hard.")),
        "flawless": (trc("feat", "Flawless"), tr("Reach a skill of 100 on Classic or Hard.")),
        "three-days": (trc("feat", "Warming up"), days),
        "week": (trc("feat", "A whole week"), days),
        "month": (trc("feat", "A whole month"), days),
        "safe-week": (trc("feat", "Every day a door"), tr("Crack the daily safe 7 days in a row.")),
        "sunday": (trc("feat", "Sunday best"), tr("Win three stars on a Sunday’s daily safe.")),
        "stars": (trc("feat", "Star collector"), tr("Win 100 stars on the wall of safes.")),
        "all-stars": (trc("feat", "Galaxy"), tr("Win every star of safes 1 to 120.")),
        "perfect-chapter": (trc("feat", "Clean sweep"), tr("Win every star of one chapter.")),
        "locksmith": (trc("feat", "Locksmith"), tr("Win three stars on each kind of trick lock.")),
        "deep": (trc("feat", "Deep thinker"), tr("Win three stars on level 12 of Endless.")),
        "quick": (trc("feat", "Quick fingers"), rush),
        "lightning": (trc("feat", "Lightning"), rush),
        "getaway": (trc("feat", "Getaway"), tr("Win a Heist.")),
        "mastermind": (trc("feat", "Master thief"), tr("Win a Heist at alarm level 5.")),
        "close-shave": (trc("feat", "Close shave"), tr("Win a Heist with your very last guess.")),
        "rivals": (trc("feat", "Good rivals"), tr("Finish 5 matches of Circle Diamond Square.")),
    }[feat.name]


def new_feats(feats: Sequence[Feat]) -> str:
    if len(feats) == 1:
        # Translators: a feat is an achievement, shown as a badge.
        return tr("New feat: {feat}!", feat=feat_words(feats[0])[0])
    return trn(
        "{count} new feat is in your treasure room!",
        "{count} new feats are in your treasure room!",
        len(feats),
    )
