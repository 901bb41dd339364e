"""The vault's door: its frame, lamps, tumblers and swing."""
