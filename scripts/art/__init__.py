"""Bakes the pictures in assets/art. Only these scripts need numpy and scipy."""
