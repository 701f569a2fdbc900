"""Parses the command line and turns errors into one line and an exit status."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from blackjack.cli import counting, grade, learning, odds, play, simulate, site
from blackjack.cli.options import without_switch_values
from blackjack.rules import BadInput


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInput(message)


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        # Windows gives a pipe an encoding that has no suits and no minus sign, so we choose UTF-8.
        # Stray bytes in the input are then just a wrong answer.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    parser = _Parser(prog="blackjack", description="Blackjack in the browser and the terminal.")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for module in (site, play, learning, odds, grade, counting, simulate):
        module.add_commands(commands)
    try:
        options = parser.parse_args(
            without_switch_values(sys.argv[1:] if arguments is None else arguments)
        )
        if "run" in options:
            options.run(options)
        else:
            parser.print_help()
    except BadInput as error:
        print(f"blackjack: {error}", file=sys.stderr)
        return 2
    except BrokenPipeError:
        # The reader left, as `head` does. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except OSError as error:
        print(f"blackjack: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print(file=sys.stderr)
        return 130
    return 0
