from game.rules.bits import indices

__all__ = ["indices"]
