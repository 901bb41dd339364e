"""Text, buttons and panels, which every screen is built from."""
