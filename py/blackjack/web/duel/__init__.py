"""What the Duel table adds to the page."""
