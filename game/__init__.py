"""Codebreaker, an arcade code-breaking game."""

__all__ = ["__version__"]
__version__ = "2.0.0"
