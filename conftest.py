# These modules need a browser, so pytest cannot import them to look for doctests.
collect_ignore_glob = ["py/blackjack/web", "py/blackjack/*dom.py", "py/blackjack/__main__.py"]
collect_ignore = ["examples/classic/main.py"]

pytest_plugins = ["tests.web.fixtures"]
