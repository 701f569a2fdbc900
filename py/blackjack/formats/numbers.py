"""Numbers as the page and the terminal write them."""

from fractions import Fraction


def plain(chips: Fraction | int) -> str:
    """Chips as a plain number. Every payout is a whole number of tenths.

    >>> plain(Fraction(15, 2)), plain(-1000)
    ('7.5', '-1000')
    """
    return _with_tenths(chips, minus="-", thousands="")


def chips(amount: Fraction | int) -> str:
    """Chips for a reader, with commas between the thousands and a true minus sign.

    >>> chips(Fraction(2015, 2))
    '1,007.5'
    """
    return _with_tenths(amount, minus="−", thousands=",")


def _with_tenths(amount: Fraction | int, *, minus: str, thousands: str) -> str:
    whole, tenths = divmod(abs(int(amount * 10)), 10)
    sign = minus if amount < 0 else ""
    decimals = f".{tenths}" if tenths else ""
    return f"{sign}{whole:{thousands}}{decimals}"


def signed_chips(amount: Fraction | int) -> str:
    return ("+" if amount > 0 else "") + chips(amount)


def signed(number: float, digits: int = 2) -> str:
    """A number with its sign, unless it rounds to zero.

    >>> signed(-0.5), signed(1234.5, 1), signed(-0.001)
    ('−0.50', '+1,234.5', '0.00')
    """
    size = f"{abs(number):,.{digits}f}"
    return size if not round(number, digits) else ("−" if number < 0 else "+") + size


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def percent(value: float, digits: int) -> str:
    """A figure that is in percent already.

    >>> percent(0.52985, 3), percent(-0.1, 2)
    ('0.530%', '−0.10%')
    """
    return f"{signed(value, digits).removeprefix('+')}%"
