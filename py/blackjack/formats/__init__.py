"""How values are written as JSON and as text, and read back."""
