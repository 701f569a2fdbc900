"""Who plays at Duel: the best agent, the player's own, or one that tosses a coin."""

from blackjack.app.services.service import Service
from blackjack.learn.policy import Policy, shipped_policy
from blackjack.saves.save import Save


def _save_of_a_policy(name: str, about: str) -> Save[Policy | None]:
    return Save(
        name,
        about,
        default=lambda: None,
        read=lambda saved: Policy.from_json(saved.raw),
        write=lambda policy: policy.to_json() if policy else {},
    )


# `POLICY` changes only when the player saves an agent. Each agent that is trained or loaded goes in
# `LATEST_POLICY`, so that it survives a reload without replacing the one that was saved on purpose.
POLICY = _save_of_a_policy("policy", "your saved agent")
LATEST_POLICY = _save_of_a_policy("latest-policy", "your latest agent")


class Opponents(Service):
    @property
    def saved(self) -> Policy | None:
        return self.visit.store.get(POLICY)

    @property
    def latest(self) -> Policy | None:
        """The agent that was last trained, loaded or sent to Duel, unless that is the saved one."""
        return self.visit.store.get(LATEST_POLICY)

    @property
    def own(self) -> Policy | None:
        """The one that Duel calls “Your agent”."""
        return self.latest or self.saved

    @property
    def name(self) -> str:
        name = self.visit.settings.opponent
        return "shipped" if name == "trained" and not self.own else name

    @property
    def policy(self) -> Policy | None:
        """The opponent's policy. None plays at random."""
        if self.name == "shipped":
            return shipped_policy()
        return self.own if self.name == "trained" else None

    def make_own(self, policy: Policy) -> None:
        if policy == self.saved:
            self.visit.store.write(LATEST_POLICY.name, None)
        else:
            self.visit.store.put(LATEST_POLICY, policy)

    def seat(self, policy: Policy) -> None:
        """Make it the player's own agent, and choose that as the opponent."""
        self.make_own(policy)
        self.visit.choose("opponent", "trained")

    def save(self, policy: Policy) -> bool:
        """Save the agent and make it the opponent. Returns whether the storage took it."""
        self.visit.store.put(POLICY, policy)
        self.seat(policy)  # this may free the room that the save needs
        return not self.visit.store.is_unstored(POLICY.name)
