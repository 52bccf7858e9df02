"""Small helps for writing messages."""

from collections.abc import Iterable


def listed(words: Iterable[object], last: str = "and") -> str:
    """'a', 'a and b', 'a, b and c'; 'none' for nothing."""
    *others, final = [*map(str, words)] or ["none"]
    return f"{', '.join(others)} {last} {final}" if others else final


def excerpt(text: str, most: int = 24) -> str:
    """Users' text, cut short enough for a message."""
    return text if len(text) <= most else text[: most - 3] + "..."


def counted(number: int, noun: str, plural: str = "") -> str:
    """'1 sheet', '2 sheets'."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"
