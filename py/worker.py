"""The worker's entry point. It exports one function and never touches the page."""

from blackjack.app.services.worker import work

__export__ = [work.__name__]
