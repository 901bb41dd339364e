"""Behaviour that the screens of several games share."""
