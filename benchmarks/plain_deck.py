"""The deck that every tool is given: a frame, a title, a number, 25 shapes and wrapped text.

Lengths are millimetres from a card's top left. Every back is the same, with 10 shapes.
"""

import math
import random
from typing import NamedTuple

CARDS = 297
WIDTH, HEIGHT = 63, 88
FRAME = (3, 3, 57, 82)
INKS = ("#b03a48", "#2a6f97", "#38804b", "#b8860b", "#6d4a9c", "#c8681e")
BACK_TITLE = "RAMBLE"


class Mark(NamedTuple):
    """A disc, a bar, a stroke, or a regular polygon with `sides`."""

    form: str
    x: float
    y: float
    size: float
    ink: str
    sides: int

    @property
    def corners(self) -> list[tuple[float, float]]:
        angles = (math.tau * side / self.sides for side in range(self.sides))
        return [
            (self.x + self.size * math.cos(a), self.y + self.size * math.sin(a)) for a in angles
        ]


def marks(number: int) -> list[Mark]:
    """The shapes on a card; number 0 is the back."""
    chance = random.Random(number).random
    forms = ("disc", "bar", "polygon", "stroke", "polygon") * (5 if number else 2)
    return [
        Mark(
            form,
            12 + 39 * chance(),
            22 + 36 * chance(),
            2 + 3 * chance(),
            INKS[int(len(INKS) * chance())],
            3 + int(4 * chance()),
        )
        for form in forms
    ]


def title(number: int) -> str:
    return f"Rambler {number}"


def wording(number: int) -> str:
    return f"Take {number % 4 + 2} cards, then walk up to five steps along any path of your colour."
