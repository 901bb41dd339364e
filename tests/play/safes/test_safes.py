import random
import shutil
from contextlib import closing
from datetime import datetime
from pathlib import Path

import pytest

from game.play.hints import TidyUp, WrongMark
from game.play.modes.safes import SafesMode
from game.play.offer import Offer
from game.play.profile import Profile
from game.play.safes.campaign import campaign, doors
from game.play.safes.endless import LEVELS
from game.play.safes.wall import Safes
from game.rules.refusal import Reason, RefusalError
from game.rules.round import Round
from game.solver.search import run
from game.store.engine.files import database_path
from game.store.store import Store


def profile_of(store, **offer):
    moment = datetime(2026, 12, 25, 12)
    return Profile(store, Offer(("safes",), **offer), lambda: moment, random.Random(1))


@pytest.fixture
def profile():
    with closing(Store.in_memory()) as store:
        yield profile_of(store)


def answer(session, code):
    session.edit(session.view.draft.copy_of(code))
    return session.check()


def crack(safes, door):
    answer(safes.open_door(door), campaign()[door].answer)


def test_a_chapter_opens_when_more_than_half_of_the_one_before_is_cracked(profile):
    safes = Safes(profile)
    for door in doors(0)[:5]:
        crack(safes, door)
    with pytest.raises(RefusalError) as refused:
        safes.open_door(doors(1)[0])
    assert (refused.value.reason, refused.value.facts["count"]) == (Reason.CHAPTER_LOCKED, 1)
    assert safes.progress().next_door(doors(0)[-1]) == 6
    crack(safes, 6)
    assert safes.progress().next_door(doors(0)[-1]) == doors(1)[0]


def hinted(session):
    session.take(hint := run(session.hint()))
    return hint


def test_the_best_stars_stand(profile):
    safes = Safes(profile)
    for hints, best in ((1, 2), (0, 3), (1, 3)):
        session = safes.open_door(1)
        while session.view.worth > 3 - hints:
            hinted(session)
        answer(session, campaign()[1].answer)
        assert safes.progress().stars == {1: best}


def test_a_step_costs_one_hint_and_is_counted_under_its_rule(profile):
    safes = Safes(profile)
    session = safes.open_door(1)
    assert isinstance(hinted(session), TidyUp) and session.view.worth == 3
    look = hinted(session)
    assert session.view.worth == 2
    session.edit(session.view.draft.cycle_note(campaign()[1].answer[0]))
    assert isinstance(hinted(session), WrongMark)
    assert session.view.worth == 1
    session.give_up()
    assert SafesMode().summary(profile).hints == {look.key.rule: 1}


def test_the_endless_level_follows_the_results(profile):
    safes, levels = Safes(profile), []
    for result in ("clean", "clean", "hint", "give up", "give up", "give up"):
        session = run(safes.open_endless())
        safe = profile.store.unfinished()[0].safe
        assert run(safes.open_endless()).view.rows == safe.rows
        assert (safe.variant, safe.grade) == LEVELS[session.view.level]
        levels.append(session.view.level)
        if result == "hint":
            while session.view.worth == 3:
                hinted(session)
        session.give_up() if result == "give up" else answer(session, safe.answer)
    assert levels == [1, 2, 3, 3, 2, 1]
    summary = SafesMode().summary(profile)
    assert (summary.levels, summary.endless) == ((*levels, 1), 3)


def test_a_safe_that_a_visitor_only_touched_is_no_play(profile):
    visit = profile_of(profile.disk, visits=True)
    session = Safes(visit).open_door(1)
    session.edit(session.view.draft.copy_of(campaign()[1].answer))
    visit.end_visit()
    assert not profile.disk.figures.between()


def test_a_visitor_finds_every_chapter_open_and_leaves_only_a_count(profile):
    visit = profile_of(profile.disk, visits=True)
    crack(Safes(visit), 120)
    visit.end_visit()
    assert Safes(visit).progress().stars == Safes(profile).progress().stars == {}
    (figures,) = profile.disk.figures.between().values()
    assert figures == {"plays:safes": 1, "completed:safes": 1}


def test_safes_are_kept_beside_the_games_of_version_1(tmp_path):
    shutil.copy(Path(__file__).parents[2] / "store" / "version-1.db", database_path(tmp_path))
    with closing(Store.open(tmp_path)) as store:
        games = store.records(Round)
        crack(Safes(profile_of(store)), 1)
    with closing(Store.open(tmp_path)) as store:
        assert games and store.records(Round) == games
        assert Safes(profile_of(store)).progress().stars == {1: 3}
