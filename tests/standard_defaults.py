"""What the tests play with in place of blackjack/defaults.py.

Recorded rounds, old saves and the docs' examples hold only for these values, so a site that has
changed its own can still run them. tests/site/test_make_it_yours.py plays with the site's own.
"""

from typing import Any

FIRST_TABLE = "classic"
STARTING_CHIPS = 1000
MIN_BET = 5
MAX_BET = 500
HOUSE_RULES: dict[str, Any] = {}
REMOVED_PAGES: list[str] = []
