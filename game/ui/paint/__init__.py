"""Colours, sprites and the baked pictures: what all drawing is made from."""
