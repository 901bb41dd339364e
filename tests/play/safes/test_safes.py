import shutil
from contextlib import closing
from itertools import product
from pathlib import Path

import pytest

from game.play.hints import TidyUp, Unlock, WrongMark
from game.play.modes.safes import SafesMode
from game.play.safes.campaign import campaign, doors
from game.play.safes.endless import LEVELS
from game.play.safes.progress import News
from game.play.safes.wall import Safes
from game.rules.refusal import Reason, RefusalError
from game.rules.round import Round
from game.solver.search import run
from game.store.engine.files import database_path
from game.store.store import Store
from tests.play.helpers import profile_of
from tests.solver import naive
from tests.store.helpers import in_memory


@pytest.fixture
def profile():
    with closing(in_memory()) as store:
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


def crack_as_shown(session):
    (code,) = naive.fitting(session.view.variant, session.view.rows)
    answer(session, code)
    return session.result.game


def take_a_paid_hint(session):
    while not isinstance(hint := run(session.hint()), Unlock):
        session.take(hint)
    session.take(hint)


def test_three_stars_on_a_chapters_last_safe_open_the_next(profile):
    safes, last = Safes(profile), doors(1)[-1]
    take_a_paid_hint(session := safes.open_door(last))
    assert safes.news(crack_as_shown(session)) == News(treasure=True)
    assert safes.progress().is_locked(doors(2)[0])
    assert safes.news(crack_as_shown(safes.open_door(last))) == News(opened=(2, 8))
    locked = [safes.progress().is_locked(doors(chapter)[0]) for chapter in (1, 2, 3, 8, 9)]
    assert locked == [True, False, True, False, True]


def test_each_piece_of_news_is_told_once(profile):
    safes = Safes(profile)
    told = [safes.news(crack_as_shown(safes.open_door(door))) for door in (*doors(0), 10, 6)]
    assert {number: news for number, news in enumerate(told, 1) if news != News()} == {
        6: News(opened=(1,)),
        10: News(chapter_done=True, treasure=True),
    }


def test_a_campaign_ends_with_the_last_of_its_treasures(profile):
    safes, last_doors = Safes(profile), [doors(chapter)[-1] for chapter in range(8)]
    endings = [safes.news(crack_as_shown(safes.open_door(n))).ending for n in last_doors[::-1]]
    assert endings == [False] * 7 + [True]


def test_the_best_stars_stand(profile):
    safes = Safes(profile)
    for hinted, best in ((True, 2), (False, 3), (True, 3)):
        session = safes.open_door(1)
        if hinted:
            take_a_paid_hint(session)
        crack_as_shown(session)
        assert safes.progress().stars == {1: best}


@pytest.mark.parametrize("gave_up", [False, True])
def test_a_finished_door_does_not_open_to_a_retyped_answer(profile, gave_up):
    safes, seen = Safes(profile), []
    for _ in range(4):
        session = safes.open_door(4)
        for code in seen:
            assert answer(session, code)
        session.give_up() if gave_up else crack_as_shown(session)
        seen.append(session.result.game.answer)
    assert seen[0] == campaign()[4].answer


def test_a_step_is_charged_once_however_the_safe_is_reopened(tmp_path):
    for _ in range(2):
        with closing(Store.open(tmp_path)) as store:
            for _ in range(2):
                take_a_paid_hint(session := Safes(profile_of(store)).open_door(5))
                assert session.view.worth == 2


def test_endless_mixes_in_only_the_locks_that_have_been_met(profile):
    safes = Safes(profile)

    def locks_dealt():
        dealt = set()
        for _ in range(8):
            dealt |= {*(session := run(safes.open_endless())).view.locks}
            session.give_up()
        return dealt

    assert not locks_dealt()
    answer(safes.open_door(last := doors(8)[-1]), campaign(2)[last].answer)
    assert locks_dealt() == {"rust"}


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


def test_a_hint_says_truly_whether_it_costs_a_star(profile):
    session, prices = Safes(profile).open_door(1), []
    for _ in range(4):
        hint, before = run(session.hint()), session.view.worth
        prices.append(session.costs(hint))
        session.take(hint)
        assert session.view.worth == before - prices[-1]
    assert set(prices) == {True, False}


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


def prices_by_peg(session):
    """With each symbol in turn in one slot of the answer row: the prices that a hint has."""
    draft, prices = session.view.draft, set()
    for slot, symbol in product(range(draft.variant.length), draft.variant.alphabet):
        session.edit(draft.put(slot, symbol))
        prices.add(session.costs(run(session.hint())))
    return prices


@pytest.mark.parametrize("door", [5, 12, 23])
@pytest.mark.parametrize("own_peg", [False, True])
def test_after_reopening_a_hints_price_does_not_show_whether_a_peg_is_right(door, own_peg):
    with closing(in_memory()) as store:
        safes = Safes(profile_of(store, visits=True))
        session = safes.open_door(door)
        blank = session.view.draft
        if own_peg:
            session.edit(blank.put(0, campaign()[door].answer[0]))
        take_a_paid_hint(session)
        session.edit(blank)
        session = safes.open_door(door)
        while isinstance(hint := run(session.hint()), TidyUp):
            session.take(hint)
        assert len(prices_by_peg(session)) == 1


def test_a_wrong_mark_that_was_paid_for_does_not_test_other_marks_for_nothing(profile):
    session, code = Safes(profile).open_door(5), campaign()[5].answer
    while isinstance(hint := run(session.hint()), TidyUp):
        session.take(hint)
    draft = session.view.draft
    wrong = draft.notes.bar((len(code) - 1, code[-1]))
    session.edit(draft.marked(wrong))
    paid = hinted(session)
    assert isinstance(paid, WrongMark)
    for symbol in draft.variant.alphabet:
        session.edit(draft.marked(wrong.bar((0, symbol))))
        assert run(session.hint()) == paid
