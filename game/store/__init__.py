"""Saves, records and settings in SQLite. `store.Store` is the way in."""
