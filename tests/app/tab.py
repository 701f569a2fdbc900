"""A browser tab without a browser: the real `App`, with a clock and a worker that wait for us."""

from dataclasses import dataclass
from random import Random
from urllib.parse import parse_qsl, urlencode

from blackjack.app.actions import Confirm, Go, Opened, OpenPanel
from blackjack.app.app import App
from blackjack.app.browser_api import Arrival
from blackjack.app.double_taps import Tap
from blackjack.app.services import worker
from blackjack.app.table.actions import Press, TableButton
from blackjack.rules import Move
from blackjack.saves.storage import MemoryStorage

NOON = 1_801_396_800  # on 2027-01-31, UTC


class SmallStorage(MemoryStorage):
    room = 10**9

    def write(self, name, text):
        others = sum(len(held) for key, held in self.texts.items() if key != name)
        if text is not None and others + len(text) > self.room:
            raise OSError("full")
        super().write(name, text)

    def fill(self):
        self.room = sum(map(len, self.texts.values()))


@dataclass
class Timer:
    due: float
    call: object

    def cancel(self):
        self.call = None


class Clock:
    def __init__(self, time):
        self.time, self.timers = time, []

    def now(self):
        return self.time

    def call_later(self, seconds, call):
        self.timers.append(Timer(self.time + seconds, call))
        return self.timers[-1]

    def run(self, seconds=0):
        end = self.time + seconds
        while due := [timer for timer in self.timers if timer.call and timer.due <= end]:
            timer = min(due, key=lambda timer: timer.due)
            self.time, call, timer.call = timer.due, timer.call, None
            call()
            self.timers = [timer for timer in self.timers if timer.call]
        self.time = end


class Worker:
    def __init__(self, name):
        self.name, self.asked, self.stopped = name, None, False

    def work(self, request, reply):
        self.asked = request, reply

    def stop(self):
        self.asked, self.stopped = None, True

    def answer(self, *, fail=False):
        (request, reply), self.asked = self.asked, None
        reply(None if fail else worker.work(request))


class Browser:
    def __init__(self, params, arrival):
        self.arrival = lambda: arrival
        self.history, self.downloads, self.clipboard = [params], {}, None
        self.online, self.keeps_storage, self.lead_changed = True, False, None
        self.animates = False

    def show_address(self, params, *, push):
        self.history = [*(self.history if push else self.history[:-1]), dict(params)]

    def load_rest(self, done):
        done(self.online)

    def download(self, name, text, media_type):
        self.downloads[name] = text

    def copy_link(self, params, done, caption):
        self.clipboard = f"{caption} {urlencode(params)}".lstrip()
        done(None)

    def lead(self, changed):
        self.lead_changed = changed

    def reduces_motion(self):
        return not self.animates

    def keep_storage(self):
        self.keeps_storage = True


class Tab:
    """The dealer moves at once unless the query gives a `pace`."""

    def __init__(self, query="", storage=None, *, now=NOON, seed=1, arrival=Arrival.LINK):
        params = {"pace": "0"} | dict(parse_qsl(query, keep_blank_values=True))
        self.storage = storage or SmallStorage()
        self.clock, self.browser = Clock(now), Browser(params, arrival)
        self.workers, self.views = [], []
        self.app = App(
            params,
            self.storage,
            self.clock,
            self._start_worker,
            self.browser,
            Random(seed),
            self._draw,
        )
        self.app.start()
        self.clock.run()

    def _start_worker(self, name):
        self.workers.append(Worker(name))
        return self.workers[-1]

    def _draw(self, view):
        self.view = view
        self.views = [*self.views[-20:], view]
        self.panels = {name: panel.view() for name, panel in view.panels.items()}

    # What a player does

    def do(self, *actions):
        for action in actions:
            self.app.dispatch(action)
            self.clock.run()
        return self

    def press(self, moves):
        for move in moves.split():
            button = self.controls.buttons[move]
            assert button.shown, move
            assert button.enabled, move
            self.do(Press(TableButton(move) if move in tuple(TableButton) else Move(move)))
        return self

    def tap(self, action, *, twice=False):
        """Click the control that sends this action. `twice` is a double click's second."""
        tap = Tap(action, clicks=2 if twice else 1, seconds=self.clock.time)
        return self.do(action) if self.app.accepts_tap(tap) else self

    def play_rounds(self, rounds):
        for _ in range(rounds):
            self.press("deal")
            while self.table.in_progress:
                self.press("stand" if Move.STAND in self.table.legal else "decline")
        return self

    def go(self, query):
        return self.do(Go(dict(parse_qsl(query))))

    def back(self):
        self.browser.history.pop()
        return self.do(Opened(self.address))

    def open(self, panel):
        return self.do(OpenPanel(panel))

    def answer(self, yes):
        assert self.view.question
        return self.do(Confirm(yes))

    def wait(self, seconds):
        self.clock.run(seconds)
        return self

    def finish_jobs(self):
        while busy := [each for each in self.workers if each.asked]:
            busy[0].answer()
            self.clock.run()
        return self

    def reloaded(self, **options):
        usual = {"now": self.clock.time, "arrival": Arrival.RELOAD}
        return Tab(urlencode(self.address), self.storage, **usual | options)

    # What a player sees

    @property
    def game(self):
        return self.view.game

    @property
    def controls(self):
        return self.view.game.controls

    @property
    def shown_buttons(self):
        return [name for name, button in self.controls.buttons.items() if button.shown]

    @property
    def enabled_moves(self):
        return frozenset(filter(self.controls.is_enabled, Move))

    @property
    def table(self):
        return self.view.game.table

    @property
    def address(self):
        return self.browser.history[-1]

    @property
    def notice(self):
        return " ".join(self.view.notices)

    def cards(self, seat="player"):
        table = self.table
        hands = table.hands if seat == "player" else [getattr(table, seat)]
        return " ".join(str(card or "??") for hand in hands for card in hand.cards)
