"""The training page in a tab with no browser."""

from blackjack.app.services.opponents import POLICY, Opponents
from blackjack.features.training.panel import Button, EditSetting, ShowAgent, UseButton
from tests.app.tab import Tab
from tests.helpers import DATA

FILE = (DATA / "policy-format-1.json").read_bytes()


class TrainingTab(Tab):
    def __init__(self, query="episodes=150", storage=None):
        super().__init__(f"page=agents&{query}", storage)

    @property
    def page(self):
        return self.panels["agents"]

    @property
    def shown(self):
        return self.page.shown.agent

    @property
    def runs(self):
        return [agent.run for agent in self.page.agents if agent.run]

    @property
    def opponent(self):
        return self.app.visit.use(Opponents).policy

    @property
    def saved(self):
        return self.app.visit.store.get(POLICY)

    def click(self, *buttons):
        return self.do(*map(UseButton, buttons))

    def edit(self, **fields):
        return self.do(*(EditSetting(name, str(text)) for name, text in fields.items()))

    def tick(self, place):
        return self.do(ShowAgent(self.page.agents[place].id))

    def start(self, **fields):
        """Train as far as the first report."""
        self.edit(**fields).click(Button.TRAIN).workers[-1].answer()
        return self

    def train(self, **fields):
        return self.start(**fields).finish_jobs()

    def downloaded(self):
        self.browser.downloads.clear()
        return self.click(Button.DOWNLOAD_AGENT).browser.downloads.get("policy.json")

    def reloaded(self):
        query = "&".join(f"{name}={value}" for name, value in self.address.items())
        return TrainingTab(query, self.storage)
