"""The strategy chart beside the Casino table."""
