"""What every route is."""


class Route:
    """Names a screen. Its fields are what the screen is opened on."""
