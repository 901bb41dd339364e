"""Screens that belong to no one game: the menu, settings, dialogs and text entry."""
