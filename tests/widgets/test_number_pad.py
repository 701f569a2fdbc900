import pytest

from blackjack.widgets.number_pad import Pad, PressKey


@pytest.mark.parametrize(
    ("keys", "number"),
    [
        ("sign 3", -3),
        ("1 2 sign", -12),
        ("sign sign 4", 4),
        ("1 2 delete", 1),
        ("1 2 3 4", 123),
        ("sign", None),
        ("point 5 sign", -0.5),
        ("1 2 3 point point 2 5 5", 123.25),
    ],
)
def test_the_keys_make_a_number(keys, number):
    pad = Pad(takes_fractions=True)
    for key in keys.split():
        pad = pad.after(PressKey(key))
    assert pad.number == number


def test_a_count_is_read_as_people_type_it():
    assert [Pad(text).number for text in ("+3", " − 2 ", "-0", "–11", "4.0")] == [3, -2, 0, -11, 4]
    halves = [Pad(text, takes_fractions=True).number for text in ("1½", "1,5", "+1.50")]
    assert halves == [1.5] * 3
