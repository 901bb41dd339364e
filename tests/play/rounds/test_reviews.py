from contextlib import closing

from game.play.rounds.reviews import Reviews
from game.solver.search import run
from game.store.store import Store
from tests.play.helpers import profile_of
from tests.rules.samples import played
from tests.store.helpers import finish, rounds


def test_a_skill_that_was_never_stored_is_stored_without_waiting_for_the_disk(tmp_path):
    waits = []
    with closing(Store.open(tmp_path)) as store:
        game = finish(store, played("1122", "1234")).game
        store.before_flush(lambda: waits.append("flush"))
        skills = run(Reviews(profile_of(store)).skills([game]))
    assert not waits
    with closing(Store.open(tmp_path)) as store:
        assert skills == {game.id: rounds(store).record(game.id).skill}
