"""The vault's scenery: its doors, walls, prizes and robot."""
