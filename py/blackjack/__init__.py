"""Blackjack in plain Python, for the browser and the terminal."""

__all__: list[str] = []
