"""Writes a site to a folder, without ever removing what it did not put there."""

from pathlib import Path

from blackjack.rules import BadInput

LEDGER = ".blackjack-site"  # lists the files of the last build


def check(folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise BadInput(f"{folder} is a file, not a folder")
    if folder.is_dir() and any(folder.iterdir()) and not (folder / LEDGER).is_file():
        raise BadInput(f"{folder} holds files that `build` did not write: choose another --out")


def write(folder: Path, files: dict[str, bytes]) -> None:
    check(folder)
    folder = folder.resolve()
    folder.mkdir(parents=True, exist_ok=True)
    ledger = folder / LEDGER
    old = set(ledger.read_text(encoding="utf-8").splitlines()) if ledger.exists() else set()
    # Listed before they are written, so that a build that is cut short can be run again.
    ledger.write_text("\n".join(sorted(old | set(files))), encoding="utf-8")
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    for name in old - set(files):
        path = (folder / name).resolve()
        if path.is_relative_to(folder) and path.is_file():
            path.unlink()
            while not any((path := path.parent).iterdir()):
                path.rmdir()
    ledger.write_text("\n".join(sorted(files)), encoding="utf-8")
