"""A link to the hand calculator. `blackjack.coaching.hand_link` makes its parameters."""

from collections.abc import Mapping
from urllib.parse import urlencode

from blackjack.web.markup import Markup, tag


def hand_link(params: Mapping[str, str], text: str = "See this hand's odds") -> Markup:
    address = "?" + urlencode(params, safe=",:")
    return tag("a", text, href=address, data_page="hand", class_="hand-link")
