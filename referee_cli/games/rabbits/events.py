"""What can happen in Jack Rabbits. `draw` is whether the end-of-turn card is taken."""

from dataclasses import dataclass

from referee_cli.events import Act, Event


@dataclass(frozen=True)
class End(Act):
    draw: bool = True


class Castle(End):
    pass


class Off(Act):
    pass


@dataclass(frozen=True)
class Claim(Act):
    royal: str
    cards: tuple[str, ...]
    draw: bool = True


@dataclass(frozen=True)
class Toll(Act):
    obstacle: str
    dice: tuple[int, ...]


@dataclass(frozen=True)
class Fly(Act):
    tower: str
    shown: tuple[str, ...]
    dice: tuple[int, ...]


@dataclass(frozen=True)
class WithCards(Act):
    cards: tuple[str, ...]


class Pay(WithCards):
    pass


class Decline(Act):
    pass


class Ride(Act):
    pass


@dataclass(frozen=True)
class Trade(WithCards):
    town: str
    bought: tuple[str, ...]


@dataclass(frozen=True)
class Attack(WithCards):
    victim: int


class Defend(WithCards):
    pass


@dataclass(frozen=True)
class Steal(Act):
    """`card` is a royal, 'joker', or empty for a pip or ace that stays secret."""

    card: str = ""
    returned: str = ""
    draw: bool = True


class Accuse(WithCards):
    pass


class Show(WithCards):
    pass


class Bluff(Act):
    pass


class SetRoyals(WithCards):
    pass


@dataclass(frozen=True)
class SetDiscards(Event):
    cards: tuple[str, ...]
