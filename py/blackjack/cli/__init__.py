"""The `blackjack` command."""

from blackjack.cli.main import main

__all__ = ["main"]
