"""Who plays at Duel: the best agent, the player's own, or a coin."""

from blackjack.app.actions import SavesReplaced
from blackjack.app.services.service import Service
from blackjack.learn.policy import Policy, shipped_policy
from blackjack.saves.save import Save

POLICY: Save[Policy | None] = Save(
    "policy",
    "your agent",
    lambda: None,
    lambda saved: Policy.from_json(saved.raw),
    lambda policy: policy.to_json() if policy else {},
)


class Opponents(Service):
    unsaved: Policy | None = None  # trained or loaded; it lasts until the player leaves

    @property
    def saved(self) -> Policy | None:
        return self.visit.store.get(POLICY)

    @property
    def own(self) -> Policy | None:
        return self.unsaved or self.saved

    @property
    def name(self) -> str:
        name = self.visit.settings.opponent
        return "shipped" if name == "trained" and not self.own else name

    @property
    def policy(self) -> Policy | None:
        """None plays at random."""
        name = self.name
        return shipped_policy() if name == "shipped" else self.own if name == "trained" else None

    def seat(self, policy: Policy) -> None:
        self.unsaved = policy
        self.visit.choose("opponent", "trained")

    def handle(self, message: object) -> None:
        if isinstance(message, SavesReplaced):
            self.unsaved = None
