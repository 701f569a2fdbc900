"""The table on the page: presses, pacing, motion and what it shows."""
