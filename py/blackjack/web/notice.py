"""The notice: what was wrong with a link, a save or a file."""

from blackjack.web.dom import on, write
from blackjack.web.markup import join, tag

_messages: dict[str, str] = {}


def show(message: str, topic: str = "") -> None:
    """Add a message. It replaces an earlier one on the same topic."""
    _messages[topic or message] = message
    _draw()


def clear(*topics: str) -> None:
    for topic in topics:
        _messages.pop(topic, None)
    _draw()


def _draw() -> None:
    write("notice", join(tag("p", message) for message in _messages.values()))


def _dismiss(_: object) -> None:
    _messages.clear()
    _draw()


on("dismiss", "click", _dismiss)
