"""The starter as the built site serves it: on the site's own runtime, beside its source."""

import json
import tomllib
from html import escape

from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import get_lexer_for_filename

from blackjack.site import minify, source
from blackjack.site.page import no_micropython_plugins, security_policy, swap

FOLDER = "starter"

_SHOWN = {
    "main.py": "answers each click, and draws the game",
    "rules.py": "the rules, in plain Python",
    "index.html": "the empty table, and the two tags that start Python",
}
_INTRODUCTION = """
<h2>How this page works</h2>
<p>This is the Classic table at its smallest. The Python below is all of its logic, and it is
running in your browser now, through <a href="https://pyscript.net">PyScript</a>. The full site is
built the same way.</p>
"""


def starter_files(
    *, pyscript: str, interpreter: str, icon: str, plugins: object, repository: str | None
) -> dict[str, bytes]:
    """The files under `FOLDER`. The first three arguments are addresses in the built site."""
    config = tomllib.loads(_read("pyscript.toml"))
    config |= {"interpreter": f"../{interpreter}", "plugins": plugins}
    style = minify.css(_read("style.css") + source.read("static/starter.css"))
    head = f'{security_policy(script="", style=style)}\n<link rel="icon" href="../{icon}">'
    page = minify.html(_read("index.html"))
    for pattern, new in {
        '<link rel="stylesheet" href="style.css">': f"{head}\n<style>{style}</style>",
        'https://[^"]*/core.js': f"../{pyscript}",
        'config="pyscript.toml"': f'config="{escape(json.dumps(config))}"',
        "</body>": f"{_about(repository)}\n{no_micropython_plugins(plugins)}\n</body>",
    }.items():
        page = swap(page, pattern, new)
    files = {name: _read(name) for name in ("main.py", *config["files"])} | {"index.html": page}
    return {f"{FOLDER}/{name}": text.encode() for name, text in files.items()}


def _read(name: str) -> str:
    return source.read(f"{source.STARTER}/{name}")


def _about(repository: str | None) -> str:
    links = ['<a href="../?table=classic">← Back to the full site</a>']
    if repository:
        tree = escape(f"{repository}/tree/HEAD")
        links.append(f'<a href="{tree}/docs/tutorial.md">Build it step by step</a>')
        links.append(f'<a rel="source" href="{tree}/{source.STARTER}">Get the files</a>')
    navigation = f'<nav aria-label="Site">{"".join(links)}</nav>'
    listings = "".join(_listing(name, purpose) for name, purpose in _SHOWN.items())
    return f'<aside id="about" aria-label="Source">{navigation}{_INTRODUCTION}{listings}</aside>'


def _listing(name: str, purpose: str) -> str:
    code = highlight(_read(name), get_lexer_for_filename(name), HtmlFormatter(nowrap=True))
    # tabindex lets the keyboard scroll a long line into view.
    return (
        f"<details open><summary><code>{name}</code>: {purpose}</summary>"
        f'<pre tabindex="0" translate="no"><code>{code}</code></pre></details>'
    )
