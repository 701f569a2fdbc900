"""The page that trains and compares agents."""
