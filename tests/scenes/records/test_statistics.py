from game.play.modes.rush import RushSummary
from game.play.records.record_book import RecordBook
from game.text.records import guessing_sheet
from scripts.harness.exhibits import staging
from scripts.harness.exhibits.rush import played
from tests.support import finished, miss, press, shows, win


def test_the_figures_stand_beside_perfect_plays_and_games_are_graded(board, tmp_path):
    for rows in (1, 2):
        win(board, after=rows)
        press(board, "next")
    miss(board)
    press(board, "pause", "give-up", "choice-0", "back", "records", "tab-Statistics")
    board.settle()
    assert shows(board, "played 3", "cracked 2", "2.50", f"{5625 / 1296:.2f}")
    assert all(record.skill is not None for record in finished(tmp_path)[:2])
    chart = guessing_sheet(board.app.supply(RecordBook).summaries()["classic"])
    assert ([bar.value for bar in chart.bars[:4]], chart.lost.value) == ([0, 1, 1, 0], 1)
    assert chart.lost.spoken in board.app.nav.top.details()[0]
    press(board, "mode-more")
    assert shows(board, "played 0")


def test_rush_has_its_best_average_and_recent_scores(driver):
    for answers in ("+++", "+"):
        session = played(driver.app, answers)
        session.tick(session.run.steps_left)
    summary = driver.app.supply(RecordBook).summaries()["rush"]
    assert summary == RushSummary(played=2, best=300, average=200, recent=(300, 100))


def test_a_player_who_always_had_a_hint_is_told_why_the_chart_is_empty(driver):
    round = staging.classic(driver.app, 2).with_hint()
    driver.app.profile.finish(round.guess(round.secret))
    press(driver, "records", "tab-Statistics")
    assert shows(driver, "cracked 1", "crack a code with no hint")
    assert not shows(driver, "3.00")
