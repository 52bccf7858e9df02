"""What can happen in ARNE Junior. `owner` is the player in whose field it happens."""

from dataclasses import dataclass

from referee_cli.events import Act, Event
from referee_cli.games.arne.state import Stack


@dataclass(frozen=True)
class Drop(Act):
    fruit: str
    value: int


@dataclass(frozen=True)
class Lay(Drop):
    owner: int


class Chameleon(Lay):
    pass


class Pass(Act):
    pass


class TakeThree(Act):
    pass


class PassLeft(Act):
    pass


@dataclass(frozen=True)
class ChangePlaces(Act):
    other: int


@dataclass(frozen=True)
class StealOne(Act):
    other: int


@dataclass(frozen=True)
class AskTwo(Act):
    other: int
    fruit: str
    values: tuple[int, ...]


@dataclass(frozen=True)
class OnStack(Act):
    owner: int
    stack: Stack


class Bird(OnStack):
    pass


class Net(OnStack):
    pass


class StealStack(OnStack):
    pass


class StealUsed(Act):
    pass


@dataclass(frozen=True)
class Stop(Act):
    after: bool = False


class Again(Event):
    pass
