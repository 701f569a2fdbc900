"""The strategy drill."""
