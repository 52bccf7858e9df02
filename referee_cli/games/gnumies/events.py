"""What can happen in Planet of the Gnumies."""

from dataclasses import dataclass

from referee_cli.events import Act, Event
from referee_cli.games.gnumies.deck import Card


@dataclass(frozen=True)
class Roll(Act):
    bets: tuple[str, ...]
    colour: str


@dataclass(frozen=True)
class Draw(Event):
    """Each card goes to whoever is due one. `who` is given only if the line named a player."""

    cards: tuple[Card, ...]
    who: int | None = None


@dataclass(frozen=True)
class Cash(Act):
    terrains: tuple[str, ...]


@dataclass(frozen=True)
class Particle(Act):
    effect: str
    terrain: str = ""


@dataclass(frozen=True)
class Huh(Act):
    """Without a card, there was nothing to grab."""

    victim: int | None = None
    card: Card | None = None


@dataclass(frozen=True)
class Run(Event):
    """Rolls in the chase, turn about."""

    dice: tuple[int, ...]


@dataclass(frozen=True)
class MoveLoot(Event):
    terrain: str


@dataclass(frozen=True)
class SetTerrain(Act):
    terrain: str
    knobbles: tuple[int, ...]


@dataclass(frozen=True)
class SetTrees(Event):
    trees: int


class Tree(Event):
    pass


class Luck(Event):
    pass


@dataclass(frozen=True)
class Totals(Act):
    points: int
    friends: int = 0
    knobbles: int = 0
    down: int = 0
    lost: int = 0
