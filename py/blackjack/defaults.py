"""What a new visitor starts with. Change these to make the site your own.

docs/make-it-yours.md has an example for each.
"""

from typing import Any

# "classic", "casino", "numbers", "minimal" or "duel".
FIRST_TABLE = "classic"

# The chips at the Casino table, and the limits for each bet there.
# The chips must cover at least ten of the smallest bet.
STARTING_CHIPS = 1000
MIN_BET = 5
MAX_BET = 500

# How Casino's rules differ from those of the Las Vegas Strip, such as {"decks": 2, "das": False}.
# The names are those of the class Rules, in rules/house.py.
HOUSE_RULES: dict[str, Any] = {}

# Pages to leave out, by the name that follows ?page= in the address, such as ["lab", "agents"].
REMOVED_PAGES: list[str] = []
