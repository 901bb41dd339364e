"""Rush: safes against the clock."""
