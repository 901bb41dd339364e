"""The door's measurements, in hundredths of its width. The baking script reads them too."""

FRAME_SIDE = 106
"""The frame's picture, with room for its shadow."""
LAMP_RADII = (38.2, 46.0)
LEAF_RADIUS = 34.6
BOLT_SIDE = 11
BOLT_TURNS = tuple(hour / 12 for hour in range(12) if hour not in (3, 9))
"""Where the bolts stand, as parts of a circle from the top. The tumblers lie across the rest."""
