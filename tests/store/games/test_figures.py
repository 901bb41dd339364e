from datetime import timedelta

from tests.rules.samples import DAY, match_after, played
from tests.store.helpers import NOON, finish, rounds, save, win


def test_games_and_matches_count_for_the_date_they_began_on_beside_added_figures(store):
    before = DAY - timedelta(1)
    finish(store, played("1111").give_up(), "YOU", NOON + timedelta(1))
    rounds(store).amend(win(store, "won").game.id, player="ANN")
    finish(store, match_after("secret:0395 secret:0395 guess:0395 guess:0395", race=True))
    save(store, match_after(id="unfinished"))
    for day in (before, DAY, DAY):
        store.figures.add(day, {"visits": 2})
    counts = {"plays:classic": 2, "completed:classic": 1, "plays:match": 1, "completed:match": 1}
    assert store.figures.between() == {before: {"visits": 2}, DAY: counts | {"visits": 4}}
    assert [list(store.figures.between(day, day)) for day in (before, DAY)] == [[before], [DAY]]
