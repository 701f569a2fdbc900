"""Where the site's source and the site itself are on the web, if that is known.

The git remote is never asked, since its address may hold a token.
"""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import urlsplit

from blackjack.rules import BadInput


class Addresses(NamedTuple):
    source: str | None = None  # the repository, for the Source and Docs links
    site: str | None = None  # for the picture in a link's preview, which needs a whole address


def addresses(
    source: str | None, site: str | None, environment: Mapping[str, str], source_in_page: str = ""
) -> Addresses:
    """The options come first, then index.html, then what GitHub Actions or Netlify tell a build."""
    told = _from_the_host(environment)
    otherwise = source_in_page or told.source
    return Addresses(
        source=_web_address("--source", source).removesuffix(".git") if source else otherwise,
        site=_web_address("--url", site) if site else told.site,
    )


def _from_the_host(environment: Mapping[str, str]) -> Addresses:
    source = site = ""
    if repository := environment.get("GITHUB_REPOSITORY"):
        source = f"{environment.get('GITHUB_SERVER_URL', 'https://github.com')}/{repository}"
    elif "REPOSITORY_URL" in environment or "NETLIFY" in environment:
        # Netlify may name the repository as git does: git@github.com:owner/name.git
        source = re.sub(
            r"^[\w.-]+@([\w.-]+):", r"https://\1/", environment.get("REPOSITORY_URL", "")
        )
        site = environment.get("URL", "")
    return Addresses(_if_valid(source.removesuffix(".git")), _if_valid(site))


def _if_valid(text: str) -> str | None:
    with suppress(BadInput):
        return _web_address("", text)
    return None


def _web_address(option: str, text: str) -> str:
    """The address without a last slash, and without what may be secret: a login or a query."""
    with suppress(ValueError):
        parts = urlsplit(text.strip())
        if parts.scheme in ("http", "https") and parts.hostname:
            return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path.rstrip('/')}"
    raise BadInput(f"{option} must be a web address that starts with https:// or http://")
