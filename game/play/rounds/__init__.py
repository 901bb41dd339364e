"""One-player games of pegs and pins."""
