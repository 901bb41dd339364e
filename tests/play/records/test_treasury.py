from dataclasses import replace
from datetime import timedelta

from game.play.modes.daily import Daily
from game.play.records.feats import FEATS
from game.play.records.treasury import Treasury
from game.rules.round import Kind
from game.rules.variant import CLASSIC
from game.solver.search import run
from game.text.feats import feat_words
from scripts.harness import samples

PERFECT = ("3632", ("1123", "2434", "5632", "3632"))


def won(app):
    treasury = Treasury(app.profile)
    run(treasury.grade_the_rest())
    return {each.feat.name for each in treasury.feats() if each.won}


def test_every_feat_has_its_own_name():
    assert len({feat_words(feat)[0] for feat in FEATS}) == len(FEATS)


def test_games_that_were_never_reviewed_earn_their_feats_and_helped_ones_none(driver):
    app = driver.app
    for kind in (Kind.PRACTICE, Kind.SET, Kind.SHARED):
        app.profile.finish(samples.game(app, CLASSIC, *PERFECT, kind))
    app.profile.finish(replace(samples.game(app, CLASSIC, *PERFECT), hinted=True))
    assert won(app) == set()
    app.profile.finish(samples.game(app, CLASSIC, "1123", ("1123",)))
    assert won(app) == {"first-code"}
    app.profile.finish(samples.game(app, CLASSIC, *PERFECT))
    assert won(app) == {"first-code", "gold", "flawless"}


def test_a_streak_that_has_ended_keeps_its_feat_which_is_told_once(driver):
    profile = driver.app.profile
    for days_ago in range(20, 13, -1):
        day = profile.today() - timedelta(days_ago)
        daily = replace(Daily().round_of(profile, day), kind=Kind.NORMAL, day=day)
        profile.finish(daily.guess(daily.secret))
    assert [feat.name for feat in Treasury(profile).untold()] == ["three-days", "week"]
    assert Treasury(profile).untold() == []
