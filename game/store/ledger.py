"""The rows of saved and finished rounds, and the running totals that keep screens quick."""

from dataclasses import replace
from datetime import date, datetime, timedelta
from sqlite3 import Connection

from game.rules.round import Round
from game.store.codec import dump_round, load_round


def monday(day: date) -> date:
    return day - timedelta(days=day.weekday())


def storable(name: str) -> str:
    """A lone surrogate, which a broken keyboard layout can type, is not valid in SQLite."""
    return name.encode(errors="replace").decode()


def saved_rounds(connection: Connection, where: str = "1", *values: str) -> list[Round]:
    """The readable saves that match, the latest first."""
    query = f"SELECT body, restored FROM saves WHERE {where} ORDER BY number DESC"
    loaded = ((load_round(body), restored) for body, restored in connection.execute(query, values))
    return [replace(r, restored=True) if restored else r for r, restored in loaded if r]


def saved_round(connection: Connection, round_id: str) -> Round | None:
    return next(iter(saved_rounds(connection, "id = ?", round_id)), None)


def round_in_slot(connection: Connection, slot: str) -> Round | None:
    return next(iter(saved_rounds(connection, "slot = ?", slot)), None)


def finished_round(connection: Connection, round_id: str) -> Round | None:
    row = connection.execute("SELECT body FROM records WHERE id = ?", (round_id,)).fetchone()
    return load_round(row[0]) if row else None


def write_save(connection: Connection, round: Round) -> None:
    connection.execute(
        "INSERT OR REPLACE INTO saves (slot, id, body) VALUES (?, ?, ?)",
        (round.save_key, round.id, dump_round(round)),
    )


def delete_save(connection: Connection, round_id: str) -> None:
    connection.execute("DELETE FROM saves WHERE id = ?", (round_id,))


def count_play(connection: Connection, day: date) -> None:
    connection.execute(
        "INSERT INTO plays VALUES (?, 1) ON CONFLICT (day) DO UPDATE SET games = games + 1",
        (day.isoformat(),),
    )


def write_record(
    connection: Connection, round: Round, player: str, at: datetime, skill: int | None = None
) -> None:
    """Turn a save, if there is one, into a record. A second record of a round changes nothing."""
    delete_save(connection, round.id)
    added = connection.execute(
        """INSERT INTO records VALUES (
            NULL, :id, :body, :player, :finished, :skill, :mode,
            (SELECT coalesce(max(number_in_mode), 0) + 1 FROM records WHERE mode = :mode),
            :listed, :score, :guesses, :steps, :finished_at, :day, :week
        ) ON CONFLICT (id) DO NOTHING""",
        {
            "id": round.id,
            "body": dump_round(round),
            "player": storable(player),
            "finished": at.isoformat(),
            "skill": skill,
            "mode": round.mode,
            "listed": round.ranked,
            "score": round.score.total,
            "guesses": len(round.guesses),
            "steps": round.steps,
            "finished_at": at.timestamp(),
            "day": at.date().isoformat(),
            "week": monday(at.date()).isoformat(),
        },
    ).rowcount
    if not added:
        return
    count_play(connection, at.date())
    if not round.practice:
        connection.execute(
            """INSERT INTO tallies VALUES (?, ?, 1)
            ON CONFLICT (mode, cracked_in) DO UPDATE SET games = games + 1""",
            (round.mode, len(round.guesses) if round.cracked else 0),
        )
