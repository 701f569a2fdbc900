"""One folder for each page and each side panel. No feature imports another."""
