"""Catalogues and the language in use. The words themselves are in `game.text`."""
