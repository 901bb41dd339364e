"""Heist."""
