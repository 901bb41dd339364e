"""Counts, advice, hints and reviews, worked out from the clues alone."""
