"""The rules as immutable values, with no input or output."""
