"""The coach, who grades each move at the Casino table."""
