"""Layout, controls, focus and drawing. It knows no screen and changes no game."""
