"""The wiring and the one loop."""
