"""Deduces as a person does: a chain of small steps, each by a named rule from the rows it cites.

Rows and slots count from 0 here. `game.text.reasoning` puts the steps into words.
"""
