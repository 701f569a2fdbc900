"""The parameters in the address bar, which also decide where Back goes."""

from collections.abc import Mapping

from blackjack.app.browser_api import Browser
from blackjack.play.link import VISIT_PARAMS, Link, rule_params
from blackjack.rules.house import RULE_PARAMS, Rules


class Address:
    def __init__(self, browser: Browser, link: Link) -> None:
        self._browser = browser
        self.link = link  # as it was on arrival at this page

    def with_visit_params(self, params: Mapping[str, str]) -> dict[str, str]:
        """Add to these parameters the ones that hold for the whole visit, such as `theme`."""
        kept = {name: value for name, value in self.link.params.items() if name in VISIT_PARAMS}
        return {**params, **{name: value for name, value in kept.items() if name not in params}}

    def push(self, link: Link) -> None:
        """Show a new address, from which Back returns to the present one."""
        self.link = link
        self._browser.show_address(link.params, push=True)

    def change(self, changes: Mapping[str, str | None]) -> None:
        """Set parameters, or drop them with None, without a new step for Back."""
        old = self.link.params
        new = {name: value for name, value in {**old, **changes}.items() if value is not None}
        if new != old:
            self.link.params = new
            self._browser.show_address(new, push=False)

    def set_rules(self, rules: Rules) -> None:
        self.change(dict.fromkeys(RULE_PARAMS) | rule_params(rules))
