"""Layout, the laid-out page, and pointing at it."""
