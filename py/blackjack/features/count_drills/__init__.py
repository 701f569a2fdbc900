"""The drills for counting cards."""
