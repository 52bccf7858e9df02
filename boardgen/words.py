"""Small helps for writing messages."""

from collections.abc import Iterable


def listed(words: Iterable[object], last: str = "and") -> str:
    """'a', 'a and b', 'a, b and c'."""
    *others, final = map(str, words)
    return f"{', '.join(others)} {last} {final}" if others else final


def excerpt(text: str, most: int = 24) -> str:
    """Users' text, cut short enough for a message."""
    return text if len(text) <= most else text[: most - 3] + "..."
