"""Heist: a run of doors on one purse of guesses."""
