"""The store, and export and import."""

import copy
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack.app import pages
from blackjack.app.services.opponents import POLICY
from blackjack.coaching.history import History
from blackjack.features.review.export import csv_lines
from blackjack.features.review.ledger import Ledger
from blackjack.play.saved_sitting import SITTINGS
from blackjack.play.settings import SETTINGS, Settings
from blackjack.play.view import view_of
from blackjack.rules import BadInput
from blackjack.saves import backup
from blackjack.saves.backup import export_saves
from blackjack.saves.save import DECLARED, Save
from blackjack.saves.store import Store
from tests.app.tab import SmallStorage
from tests.helpers import DATA

FIXTURE = (DATA / "saves-format-1.json").read_bytes()


def new_store():
    storage, said = SmallStorage(), []
    return Store(storage, said.append), storage, said


def import_saves(store, data):
    pages.declare_every_save()
    backup.import_saves(store, backup.read_export(data))


def test_a_full_storage_is_reported_once_and_play_goes_on():
    store, storage, said = new_store()
    storage.room = 0
    for theme in ("light", "dark"):
        store.put(SETTINGS, Settings(theme=theme))
    assert (store.get(SETTINGS).theme, len(said)) == ("dark", 1)
    assert '"dark"' in export_saves(store)


@pytest.mark.parametrize(("text", "cause"), [("{oops", "JSON"), ('{"format": 99}', "newer")])
def test_an_unreadable_save_is_kept_aside_beside_earlier_ones(text, cause):
    store, storage, said = new_store()
    storage.texts = {"settings": text, "aside:settings:1": "earlier"}
    assert store.get(SETTINGS) == Settings()
    assert storage.texts == {"aside:settings:1": "earlier", "aside:settings:2": text}
    assert cause in said[0]


def set_aside_in_an_older_tab(storage, number):
    storage.texts[f"aside:settings:{number}"] = storage.texts.pop("settings")


def test_a_save_that_an_older_tab_keeps_setting_aside_stays_in_use_and_leaves_one_copy():
    store, storage, said = new_store()
    other_tab = Store(storage, said.append)
    for number, theme in enumerate(("light", "dark", "light"), 1):
        store.put(SETTINGS, store.get(SETTINGS)._replace(theme=theme))
        other_tab.get(SETTINGS)
        set_aside_in_an_older_tab(storage, number)
        assert store.get(SETTINGS).theme == other_tab.get(SETTINGS).theme == theme
        assert list(storage.texts) == [f"aside:settings:{number}"]
    assert not said


def test_a_copy_stays_if_the_older_tab_then_saves_in_its_place():
    store, storage, _ = new_store()
    store.put(SETTINGS, Settings(theme="dark"))
    set_aside_in_an_older_tab(storage, 1)
    store.get(SETTINGS)
    storage.texts["settings"] = '{"format": 1, "theme": "light"}'
    store.put(SETTINGS, store.get(SETTINGS)._replace(keys=False))
    assert '"dark"' in storage.texts["aside:settings:1"]


def test_a_wipe_in_another_tab_is_seen():
    store, storage, _ = new_store()
    store.put(SETTINGS, Settings(theme="dark"))
    storage.texts.clear()
    assert store.get(SETTINGS) == Settings()


def test_with_no_room_for_a_copy_an_unreadable_save_is_not_overwritten():
    store, storage, _ = new_store()
    storage.texts, storage.room = {"settings": "x" * 500}, 600
    store.put(SETTINGS, store.get(SETTINGS)._replace(keys=False))
    assert store.get(SETTINGS).keys is False
    assert storage.texts == {"settings": "x" * 500}


def test_an_import_removes_nothing_from_a_storage_that_takes_no_writes():
    store, storage, said = new_store()
    storage.texts, storage.room = {"classic": "old", "drill": "older"}, 0
    import_saves(store, FIXTURE)
    assert storage.texts == {"classic": "old", "drill": "older"}
    assert json.loads(export_saves(store)) == json.loads(FIXTURE)
    assert "can't save" in said[0]


def test_format_1_opens_whole():
    store, _, said = new_store()
    import_saves(store, FIXTURE)
    views = {name: view_of(store.get(save)) for name, save in SITTINGS.items()}
    assert {name: (v.phase, v.hands[0].points, v.score) for name, v in views.items()} == {
        "classic": ("player", "17", "Won 1 · Lost 0 · Tied 0"),
        "numbers": ("resolved", "21", "Won 1 · Lost 0 · Tied 0"),
        "minimal": ("idle", "0", "Round 1"),
        "duel": ("player", "15", "You 0 · Agent 0"),
        "casino": ("player", "20", "Won 0 · Lost 2 · Tied 0"),
    }
    assert views["casino"].bankroll == 945
    assert store.get(SETTINGS).theme == "dark"
    assert store.get(POLICY).episodes == 1000
    review = Ledger(History(store))
    list(review.refresh())
    assert review.totals[:4] == (2, -25, 1, 1)
    assert json.loads(export_saves(store)) == json.loads(FIXTURE)
    assert not said


def test_an_import_that_does_not_fit_changes_nothing():
    store, storage, _ = new_store()
    storage.texts, storage.room = {"classic": "mine"}, 3000
    with pytest.raises(BadInput, match="no room"):
        import_saves(store, FIXTURE)
    assert storage.texts == {"classic": "mine"}


def test_an_import_keeps_what_was_set_aside():
    store, storage, _ = new_store()
    storage.texts = {"aside:classic:1": "mine"}
    import_saves(store, FIXTURE)
    assert "mine" in storage.texts.values()


def test_what_was_refused_is_saved_once_there_is_room():
    store, storage, _ = new_store()
    storage.room = 0
    store.put(SETTINGS, Settings(theme="dark"))
    storage.room = 10**6
    store.write("other", "x")
    assert Store(storage, pytest.fail).get(SETTINGS).theme == "dark"


def test_a_missing_setting_has_its_default_and_the_others_stay():
    assert SETTINGS.from_json({"format": 1, "theme": "dark"}) == Settings(theme="dark")


def test_each_format_goes_through_the_migrations_after_it(monkeypatch):
    monkeypatch.setitem(DECLARED, "test", None)
    steps = [
        lambda old: {"text": old.text("text") + "2"},
        lambda old: {"text": old.text("text") + "3"},
    ]
    save = Save("test", "", str, lambda saved: saved.text("text"), lambda t: {"text": t}, steps)
    assert [save.from_json({"format": n, "text": "x"}) for n in (1, 2, 3)] == ["x23", "x3", "x"]
    assert save.to_text("x") == '{"format":3,"text":"x"}'


def test_a_save_that_nothing_declares_survives_an_export_and_an_import():
    store, storage, _ = new_store()
    storage.texts = {"future": '{"format":7,"mine":[1]}'}
    import_saves(store, export_saves(store).encode())
    assert storage.texts == {"future": '{"format":7,"mine":[1]}'}


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        ("plays 0 unseen", [99, 24, 24, 24, 24, 23, 23, 24, 24, 95], "its shoe cannot have"),
        ("time", "x;=1+1;", '"time" must be a time'),
    ],
)
def test_a_round_that_cannot_have_been_played_is_refused(path, value, cause):
    export = json.loads(FIXTURE)
    holder = export["saves"]["history-0"]["rounds"][0]
    *parents, name = (int(key) if key.isdigit() else key for key in path.split())
    for key in parents:
        holder = holder[key]
    holder[name] = value
    with pytest.raises(BadInput, match=f"in the history-0 save, .*{cause}"):
        import_saves(new_store()[0], json.dumps(export).encode())


def paths(value, path=()):
    yield path
    if isinstance(value, dict | list) and "policy" not in path:
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from paths(value[key], (*path, key))


GOOD = json.loads(FIXTURE)
JUNK = [None, True, -1, 0, 10**40, 1.5, "", "hit", "AS", "-5", "1e999", [], [[]], {}, {"a": 1}]


@settings(max_examples=200)
@given(st.sampled_from(list(paths(GOOD))[1:]), st.sampled_from(JUNK))
def test_any_damage_is_refused_whole_or_is_harmless(path, junk):
    damaged = holder = copy.deepcopy(GOOD)
    for key in path[:-1]:
        holder = holder[key]
    holder[path[-1]] = junk
    store, storage, said = new_store()
    storage.texts = {"classic": "mine"}
    try:
        import_saves(store, json.dumps(damaged).encode())
    except BadInput:
        assert storage.texts == {"classic": "mine"}
        return
    for save in SITTINGS.values():
        view_of(store.get(save))
    review = Ledger(History(store))
    list(review.refresh())
    assert list(csv_lines(review.kept_rounds))
    assert not said
