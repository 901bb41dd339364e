"""Outlasting a bad disk, damage and older formats: the lock, backups, repairs and upgrades."""
