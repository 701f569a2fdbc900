"""Export and import: every save in one file.

Every stored save is exported, even one that no module declares, so none can be forgotten. A name
with a colon in it is not a save. It holds a cache, a small note such as the date of the last
export, or a copy of a save that could not be read and was set aside.
"""

import json
from collections.abc import Iterable, Mapping

from blackjack.formats.json_reader import JsonObject, inside, read_json
from blackjack.rules import BadInput
from blackjack.rules.reading import quote
from blackjack.saves.save import DECLARED, compact
from blackjack.saves.store import ASIDE, Store

FORMAT = 1
KIND = "pyscript-blackjack saves"
LAST_EXPORT = "export:date"


def export_saves(store: Store) -> str:
    """A save that cannot be read is exported unchanged, in case a later version can read it."""
    saves, aside = {}, {}
    for name in store.names():
        text = store.read(name) or ""
        if name.startswith(ASIDE):
            aside[name.removeprefix(ASIDE)] = text
        elif ":" not in name:
            try:
                saves[name] = _checked(name, read_json(text))
            except BadInput:
                aside[name] = text
    return json.dumps({"format": FORMAT, "kind": KIND, "saves": saves, "aside": aside}, indent=1)


def read_export(data: bytes) -> dict[str, str]:
    """The texts to store, by name. It raises `BadInput` unless all of the file is good."""
    file = JsonObject(read_json(data))
    if file.raw.get("kind") != KIND:
        raise BadInput("it is not an export of this game")
    file.version(FORMAT)
    texts = {name: compact(_checked(name, save)) for name, save in file.child("saves").raw.items()}
    aside = file.child("aside")
    return texts | {ASIDE + name: aside.text(name) for name in aside.raw}


def import_saves(store: Store, texts: Mapping[str, str]) -> None:
    """Replace every save, or none. What was set aside stays, as does the last export's date."""
    texts = dict(texts)
    if exported := store.read(LAST_EXPORT):
        texts[LAST_EXPORT] = exported
    for name in store.names(ASIDE):
        if (text := store.read(name) or "") not in texts.values():
            while name in texts:
                name += "+"  # the file has another copy under this name, so keep both
            texts[name] = text
    if not store.replace_all(texts):
        raise BadInput("this browser's storage has no room for it")


def in_words(names: Iterable[str]) -> str:
    """Describe these saves to the player, such as "settings and the daily hands"."""
    saves = (name for name in names if ":" not in name)
    about = (DECLARED[name].about if name in DECLARED else quote(name) for name in saves)
    parts = list(dict.fromkeys(about))
    return f"{', '.join(parts[:-1])} and {parts[-1]}" if len(parts) > 1 else "".join(parts)


def _checked(name: str, save: object) -> object:
    """Return the save, or raise `BadInput` if it is damaged.

    A save with an unknown name only needs a format number, since it may be from a later version.
    """
    with inside(f"the {name if name in DECLARED else quote(name)} save"):
        if name in DECLARED:
            DECLARED[name].from_json(save)
        elif ":" in name:
            raise BadInput("the name is not a save's")
        else:
            JsonObject(save).whole("format", 1)
    return save
