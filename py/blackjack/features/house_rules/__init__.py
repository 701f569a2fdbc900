"""The form for the Casino table's house rules."""
