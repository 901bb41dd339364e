from game.kiosk.config import KioskConfig
from game.play.records.record_book import RecordBook
from game.play.records.standing import Place, Unplaced
from game.play.rounds.games import Games
from game.rules.puzzle import puzzle_id
from game.rules.records import Period
from game.rules.round import Kind
from game.rules.variant import CLASSIC
from game.text.games import share_text
from tests.support import finished


def play(session, *guesses):
    for guess in guesses:
        session.edit(session.round.draft.copy_of(guess))
        session.check()
    return session.result


def test_a_visitors_displaced_game_is_on_the_disk_at_once(launch, tmp_path):
    games = launch(kiosk=KioskConfig()).app.supply(Games)
    for secret in ("1234", "4321"):
        play(games.start(CLASSIC, Kind.PRACTICE, secret), "1111")
    (record,) = finished(tmp_path)
    assert (record.game.secret, record.game.gave_up, record.player) == ("1234", True, "???")


def test_a_retried_daily_is_shared_with_no_id_for_its_code(driver):
    games = driver.app.supply(Games)
    daily = games.open_day(driver.app.clock.today())
    again = games.retry(play(daily, daily.round.secret).game, 0)
    retried = play(again, daily.round.secret).game
    assert retried.practice
    assert puzzle_id(CLASSIC, daily.round.secret) not in share_text("Daily", retried)


def test_a_score_that_was_removed_or_reset_no_longer_claims_to_be_ranked(driver):
    games, book, profile = (
        driver.app.supply(Games),
        driver.app.supply(RecordBook),
        driver.app.profile,
    )
    first, second = (play(games.start(CLASSIC, secret="1234"), "1234") for _ in range(2))
    profile.disk.leaderboard.remove(book.high_scores(book.tables[0], Period.ALL)[0].id)
    assert book.standing(first) is Unplaced.DELISTED
    assert isinstance(book.standing(second), Place)
    profile.disk.leaderboard.reset()
    assert book.standing(second) is Unplaced.DELISTED
