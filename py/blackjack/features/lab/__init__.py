"""The Lab, where a visitor writes a strategy in Python."""
