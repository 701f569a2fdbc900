"""`blackjack serve` and `blackjack build`."""

import argparse
import contextlib
import os
import sys
import threading
import webbrowser
from pathlib import Path

from blackjack.cli.options import Commands
from blackjack.rules.reading import whole_number
from blackjack.site import folder
from blackjack.site.addresses import addresses
from blackjack.site.build import build
from blackjack.site.live import LiveSite
from blackjack.site.page import own_source
from blackjack.site.server import Server


def add_commands(commands: Commands) -> None:
    serve = commands.add_parser("serve", help="play in the browser")
    serve.add_argument(
        "--port", default="8000", metavar="N", help="default: 8000; 0 is any free one"
    )
    serve.add_argument("--no-browser", action="store_true", help="only print the address")
    serve.set_defaults(run=_serve)

    write = commands.add_parser("build", help="write the static site")
    write.add_argument(
        "--out", type=Path, default=Path("dist"), metavar="DIR", help="default: dist"
    )
    write.add_argument(
        "--source",
        metavar="URL",
        help="your repository, for the Source links; GitHub Actions and Netlify supply it",
    )
    write.add_argument(
        "--url", metavar="URL", help="where the site will be, for the picture in a link's preview"
    )
    write.set_defaults(run=_build)


def _say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def _serve(options: argparse.Namespace) -> None:
    site = LiveSite(_say)
    with Server(whole_number("port", options.port, 0, 65535), site.files) as server:
        site.files()
        threading.Thread(target=site.watch, daemon=True).start()
        print(f"Blackjack is at {server.url} (Ctrl-C stops it)", flush=True)
        if not options.no_browser:
            # A text browser would hold up the server that it waits for.
            threading.Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
        with contextlib.suppress(KeyboardInterrupt):
            server.serve_forever()


def _build(options: argparse.Namespace) -> None:
    folder.check(options.out)
    files = build(_say, addresses(options.source, options.url, os.environ, own_source()))
    folder.write(options.out, files)
    print(f"Wrote {len(files)} files to {options.out}")
