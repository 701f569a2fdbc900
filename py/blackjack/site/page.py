"""Rewrites index.html for the built site."""

import base64
import hashlib
import json
import re
from collections.abc import Mapping
from html import escape, unescape

from blackjack.rules import BadInput, Table
from blackjack.site import minify, source
from blackjack.site.addresses import Addresses

PREVIEW = "static/preview.jpg"
PREVIEW_SIZE = (1200, 630)

_STYLESHEET = r'<link rel="stylesheet" href="([^"]+)">\n'


def integrity(data: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(data).digest()).decode()}"


def swap(text: str, pattern: str, new: str) -> str:
    """Replace the one match of `pattern`. A page that has changed shape must not build."""
    swapped, matches = re.subn(pattern, lambda _: new, text, flags=re.DOTALL)
    if matches != 1:
        raise BadInput(f"the page cannot be built: {pattern} must match once, not {matches} times")
    return swapped


def _find(pattern: str, page: str) -> str:
    found = re.search(pattern, page, flags=re.DOTALL)
    if found is None:
        raise BadInput(f"the page cannot be built: nothing in index.html matches {pattern}")
    return unescape(found[1])


def site_name() -> str:
    return _find("<title>(.*?)</title>", source.read("index.html"))


def own_source() -> str:
    """The repository that index.html itself names, which may be none."""
    return _find('<meta name="source" content="([^"]*)"', source.read("index.html"))


def security_policy(*, script: str, style: str) -> str:
    """A tag that allows only this host, and this one inline script and style.

    PyScript evaluates strings, and starts its worker from a blob. A frame-ancestors rule is left
    out on purpose: anyone may embed the table.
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
    policy = "; ".join(f"{name} {allowed}" for name, allowed in rules.items())
    return f'<meta http-equiv="Content-Security-Policy" content="{policy}">'


def no_micropython_plugins(plugins: object) -> str:
    """PyScript would load every plugin for MicroPython, unless told not to for it as well."""
    return f"<mpy-config hidden>{json.dumps({'plugins': plugins})}</mpy-config>"


def with_addresses(page: str, addresses: Addresses, picture: str) -> str:
    """Name the site's source, and add what a chat or a social site shows for a link to it."""
    if addresses.source:
        page = swap(page, '(?<=<meta name="source" content=")[^"]*', escape(addresses.source))
    preview: dict[str, object] = {
        "og:type": "website",
        "og:title": site_name(),
        "og:description": _find('<meta name="description" content="([^"]*)"', page),
    }
    # There is no og:url, or a shared hand's link would be replaced by the front page's.
    if addresses.site:
        preview |= {
            "og:image": f"{addresses.site}/{picture}",
            "og:image:width": PREVIEW_SIZE[0],
            "og:image:height": PREVIEW_SIZE[1],
            "og:image:alt": "A blackjack table, with a coach's advice beside it",
        }
    tags = [f'<meta property="{name}" content="{escape(str(v))}">' for name, v in preview.items()]
    card = "summary_large_image" if addresses.site else "summary"
    tags.append(f'<meta name="twitter:card" content="{card}">')
    return swap(page, "</title>", "\n".join(["</title>", *tags]))


def _laid_out_for(table: Table) -> str:
    """The attributes that lay the page out for a new visitor's table while Python loads."""
    return f'data-table="{table.name}" data-layout="{table.layout}"'


def built_page(
    urls: Mapping[str, str], downloads: object, config: Mapping[str, object], first_table: Table
) -> str:
    """The loader and styles go inline: one request draws the table and starts the rest."""
    page = minify.html(source.read("index.html"))
    loader = minify.script(source.read("static/loader.js"))
    style = minify.css("".join(source.read(name) for name in re.findall(_STYLESHEET, page)))
    app = (
        f'<link rel="manifest" href="{urls["manifest"]}">\n'
        f'<link rel="apple-touch-icon" href="{urls["static/icon-192.png"]}">\n</head>'
    )
    # main.py is imported, so that it is compiled too and an error in it names the file.
    start = f'config="{escape(json.dumps(config))}">from main import *'
    for pattern, new in {
        '"static/icon.svg"': f'"{urls["static/icon.svg"]}"',
        '"static/licenses.txt"': f'"{urls["static/licenses.txt"]}"',
        "<title>": f"{security_policy(script=loader, style=style)}\n<title>",
        '(?<=id="downloads">).*?(?=</script>)': json.dumps(downloads),
        'src="py/main.py" config="pyscript.toml">': start,
        'data-table="classic" data-layout="plain"(?=>\n<head>)': _laid_out_for(first_table),
        "</head>": app,
        "</body>": f"{no_micropython_plugins(config['plugins'])}\n</body>",
        f"(?:{_STYLESHEET})+": f"<style>{style}</style>\n",
        '<script src="static/loader.js">': f"<script>{loader}",
    }.items():
        page = swap(page, pattern, new)
    return page.replace(f'href="{source.STARTER}/"', 'href="starter/"')
