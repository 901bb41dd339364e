"""What a screen is, and what it is given."""
