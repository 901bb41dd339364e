"""Checksummed rows, shelves of things and transactions. Nothing here knows of a game."""
