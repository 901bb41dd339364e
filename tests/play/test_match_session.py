from game.play.match_session import MatchSession
from game.rules.match import Act, Move
from scripts.harness import samples


def test_each_move_is_saved(driver):
    session = samples.match_session(driver.app, "")
    for move in (Move(Act.SECRET, "5246"), Move(Act.GUESS, "1234"), Move(Act.CLUE, "20")):
        session.play(move)
        assert driver.app.profile.store.matches.unfinished() == session.match


def test_a_match_played_on_differently_in_two_copies_is_kept_both_ways(driver):
    one = samples.match_session(driver.app, samples.WHOLE_MATCH.rpartition(" ")[0])
    other = MatchSession(driver.app.profile, one.match)
    one.play(Move(Act.GUESS, "0395"))
    other.play(Move(Act.CHALLENGE))
    assert driver.app.profile.store.matches.page(0, 9) == [other.match, one.match]
    assert driver.app.profile.store.matches.unfinished() is None
