"""The page's entry point. A click travels one way: handler, action, new state, save, view, DOM."""

from random import Random

from pyscript import when

from blackjack.app.app import App
from blackjack.web.browser import Browser, Clock
from blackjack.web.dom import actions, run, signal, window
from blackjack.web.double_taps import guard_clicks
from blackjack.web.history import params_of
from blackjack.web.screen import Screen
from blackjack.web.storage import LocalStorage
from blackjack.web.worker import Worker

# The app is plain Python. Everything that it needs from the browser is handed to it here.
app = App(
    params=params_of(window.location.search),
    storage=LocalStorage(),
    clock=Clock(),
    start_worker=Worker,
    browser=Browser(),
    rng=Random(),
    draw=Screen().draw,
)


@when(actions)
def dispatch(action: object) -> None:
    app.dispatch(action)


guard_clicks(app.accepts_tap)
signal("started")  # static/loader.js waits to hear that Python is running
run(app.start)
