import sys
from importlib import import_module

import blackjack

# This must come before anything reads the site's own defaults.
blackjack.defaults = sys.modules["blackjack.defaults"] = import_module("tests.standard_defaults")

# These modules need a browser, so pytest cannot import them to look for doctests.
collect_ignore_glob = ["py/blackjack/web", "py/blackjack/*dom.py", "py/blackjack/__main__.py"]
collect_ignore = ["examples/classic/main.py"]

pytest_plugins = ["tests.web.fixtures"]
