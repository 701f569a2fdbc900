"""Writes a dataclass or a named tuple as JSON, and reads it back, by its type annotations.

>>> from typing import Annotated, NamedTuple
>>> class Wager(NamedTuple):
...     chips: Annotated[int, Between(5, 500)]
...     insured: bool = False
>>> write_record(Wager(10))
{'chips': 10, 'insured': False}
>>> read_record(Wager, {"chips": 25})
Wager(chips=25, insured=False)
>>> read_record(Wager, {"chips": 2})
Traceback (most recent call last):
blackjack.rules.reading.BadInput: "chips" must be a whole number from 5 to 500, not 2

A field that has a default may be missing, so a new field leaves older files readable. A record
with a method `check` has it called once it is read, for what its annotations cannot say.
"""

from collections.abc import Callable, Collection, Mapping
from dataclasses import MISSING, fields, is_dataclass
from enum import Enum
from fractions import Fraction
from functools import lru_cache
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NamedTuple,
    TypeVar,
    Union,
    get_args,
    get_origin,
    get_type_hints,
)

from blackjack.formats.json_reader import HUGE, JsonObject, inside
from blackjack.formats.numbers import plain
from blackjack.rules import Card, Rules, parse_cards
from blackjack.rules.cards import notation
from blackjack.rules.reading import quote

T = TypeVar("T")


class Between(NamedTuple):
    """The limits of a number. A plain `int` may have either sign."""

    low: int
    high: int = HUGE


class OneOf(NamedTuple):
    choices: Collection[object]


class Key(NamedTuple):
    """The field's name in the JSON, where that differs from its name in Python."""

    name: str


class Codec(NamedTuple):
    """How one field is read and written. Annotate a field with one if it needs its own way."""

    read: Callable[[JsonObject, str], Any]  # it takes the JSON object and the field's name
    write: Callable[[Any], object] = lambda value: value


Count = Annotated[int, Between(0)]


def read_record(kind: type[T], data: object, **known: object) -> T:
    """Raises `BadInput`, which names the field. `known` gives fields that are not in the JSON."""
    saved = data if isinstance(data, JsonObject) else JsonObject(data)
    values = {
        field.name: field.codec.read(saved, field.key)
        for field in _fields_of(kind)
        if field.name not in known and (saved.has(field.key) or not field.has_default)
    }
    record = kind(**values, **known)
    if check := getattr(record, "check", None):
        check()
    return record


def write_record(record: object, without: Collection[str] = ()) -> dict[str, object]:
    """A field that is None is left out, since reading treats the two alike."""
    return {
        field.key: field.codec.write(value)
        for field in _fields_of(type(record))
        if field.name not in without and (value := getattr(record, field.name)) is not None
    }


class _Field(NamedTuple):
    name: str
    key: str
    has_default: bool
    codec: Codec


_known_fields: dict[type, tuple[_Field, ...]] = {}


def _fields_of(kind: type) -> tuple[_Field, ...]:
    if kind not in _known_fields:
        hints = get_type_hints(kind, include_extras=True)
        _known_fields[kind] = tuple(
            _Field(name, _key_of(hints[name]) or name, has_default, _codec_for(hints[name]))
            for name, has_default in _defaults_of(kind).items()
        )
    return _known_fields[kind]


def _defaults_of(kind: Any) -> dict[str, bool]:
    """Each field's name, and whether it has a default."""
    if is_dataclass(kind):
        return {
            field.name: field.default is not MISSING or field.default_factory is not MISSING
            for field in fields(kind)
            if field.init
        }
    return {name: name in kind._field_defaults for name in kind._fields}


def _key_of(hint: Any) -> str | None:
    notes = getattr(hint, "__metadata__", ())
    return next((note.name for note in notes if isinstance(note, Key)), None)


@lru_cache(maxsize=16)
def _rules_as_json(rules: Rules) -> dict[str, str]:
    """This is cached because the history writes the same rules with every round."""
    return rules.params()


_SIMPLE: dict[object, Codec] = {
    bool: Codec(JsonObject.flag),
    int: Codec(JsonObject.signed),
    float: Codec(JsonObject.number),
    str: Codec(JsonObject.text),
    Fraction: Codec(JsonObject.chips, plain),
    Rules: Codec(JsonObject.rules, _rules_as_json),
    Card: Codec(lambda saved, key: Card.parse(saved.text(key)), str),
    tuple[Card, ...]: Codec(lambda saved, key: parse_cards(saved.text(key)), notation),
}


def _codec_for(hint: Any) -> Codec:
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return _annotated(*arguments)
    if origin in (Union, UnionType):
        (kind,) = (each for each in arguments if each is not NoneType)
        return _optional(_codec_for(kind))
    if origin is Literal:
        return _choice(arguments)
    if origin in (dict, Mapping):
        return _mapping(_codec_for(arguments[0]), _codec_for(arguments[1]))
    if origin in (tuple, list) and arguments[0] is not Card:
        return _sequence(origin, _codec_for(arguments[0]))
    if hint in _SIMPLE:
        return _SIMPLE[hint]
    if issubclass(hint, Enum):
        return _choice(tuple(hint))
    return Codec(lambda saved, key: read_record(hint, saved.child(key)), write_record)


def _annotated(kind: Any, *notes: object) -> Codec:
    for note in notes:
        match note:
            case Codec():
                return note
            case OneOf(choices):
                return _choice(choices)
            case Between(low, high):
                return Codec(lambda saved, key: saved.whole(key, low, high))
    return _codec_for(kind)


def _choice(choices: Collection[object]) -> Codec:
    return Codec(lambda saved, key: saved.choice(key, choices))


def _optional(codec: Codec) -> Codec:
    return Codec(
        lambda saved, key: codec.read(saved, key) if saved.has(key) else None,
        lambda value: None if value is None else codec.write(value),
    )


def _sequence(kind: Any, item: Codec) -> Codec:
    """A list, or a tuple of any length."""

    def read(saved: JsonObject, key: str) -> object:
        return kind(item.read(JsonObject({key: each}), key) for each in saved.items(key))

    return Codec(read, lambda values: [item.write(each) for each in values])


def _mapping(name: Codec, item: Codec) -> Codec:
    def read(saved: JsonObject, key: str) -> object:
        entries = saved.child(key)
        with inside(quote(key)):
            return {
                name.read(JsonObject({"name": each}), "name"): item.read(entries, each)
                for each in entries.raw
            }

    def write(values: Mapping[object, object]) -> object:
        return {name.write(each): item.write(value) for each, value in values.items()}

    return Codec(read, write)
