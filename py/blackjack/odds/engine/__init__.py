"""The recursions behind the exact odds."""
