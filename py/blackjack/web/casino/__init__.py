"""What the Casino table adds to the page."""
