"""Charts and high-score tables."""
