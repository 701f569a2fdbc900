"""The count of the Casino table's shoe."""
