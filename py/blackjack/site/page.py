"""Rewrites index.html for the built site."""

import base64
import hashlib
import json
import re
from collections.abc import Mapping
from html import escape

from blackjack.site import source


def integrity(data: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(data).digest()).decode()}"


def swap(text: str, pattern: str, new: str) -> str:
    """Replace the one match of `pattern`. A page that has changed shape must not build."""
    swapped, matches = re.subn(pattern, lambda _: new, text, flags=re.DOTALL)
    if matches != 1:
        raise RuntimeError(f"expected one match of {pattern!r}, found {matches}")
    return swapped


def _policy(script: str, style: str) -> str:
    """Only this host. PyScript evaluates strings, and starts its worker from a blob.

    A frame-ancestors rule is left out on purpose: anyone may embed the table.
    """
    rules = {
        "default-src": "'none'",
        "script-src": f"'self' '{integrity(script.encode())}' 'unsafe-eval'",
        "style-src": f"'{integrity(style.encode())}'",
        "worker-src": "'self' blob:",
        "connect-src": "'self'",
        "img-src": "'self'",
        "manifest-src": "'self'",
        "base-uri": "'none'",
        "form-action": "'none'",
    }
    return "; ".join(f"{name} {allowed}" for name, allowed in rules.items())


def built_page(urls: Mapping[str, str], downloads: object, config: Mapping[str, object]) -> str:
    """The loader and styles go inline: one request draws the table and starts the rest."""
    page, loader = source.read("index.html"), source.read("static/loader.js")
    sheet = r'<link rel="stylesheet" href="([^"]+)">\n'
    style = "".join(source.read(name) for name in re.findall(sheet, page))
    policy = f'<meta http-equiv="Content-Security-Policy" content="{_policy(loader, style)}">'
    app = (
        f'<link rel="manifest" href="{urls["manifest"]}">\n'
        f'<link rel="apple-touch-icon" href="{urls["static/icon-192.png"]}">\n</head>'
    )
    plugins = json.dumps({"plugins": config["plugins"]})
    for name in ("static/icon.svg", "static/licenses.txt", "py/main.py"):
        page = swap(page, f'"{name}"', f'"{urls[name]}"')
    for pattern, new in {
        "<title>": f"{policy}\n<title>",
        '(?<=id="downloads">).*?(?=</script>)': json.dumps(downloads),
        'config="pyscript.toml"': f'config="{escape(json.dumps(config))}"',
        "</head>": app,
        # PyScript would load every plugin for MicroPython, unless told not to for it as well.
        "</body>": f"<mpy-config hidden>{plugins}</mpy-config>\n</body>",
        f"(?:{sheet})+": f"<style>{style}</style>\n",
        '<script src="static/loader.js">': f"<script>{loader}",
    }.items():
        page = swap(page, pattern, new)
    return page
