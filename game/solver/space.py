from game.rules.space import space

__all__ = ["space"]
