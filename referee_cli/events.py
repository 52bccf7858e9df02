"""What a line may turn out to be, whatever the game. Players are numbered from 0, as given."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Event:
    """Something that happened at the table. Its fields are written to the journal."""


@dataclass(frozen=True)
class Act(Event):
    """Something that one player did."""

    who: int


@dataclass(frozen=True)
class Finish(Event):
    pass


@dataclass(frozen=True)
class SetPile(Event):
    cards: int


@dataclass(frozen=True)
class SetTurn(Act):
    pass


@dataclass(frozen=True)
class SetCount(Act):
    """The table's word on something that a player has a number of."""

    what: str
    count: int


@dataclass(frozen=True)
class Adjust(Act):
    points: int


@dataclass(frozen=True)
class Undo(Event):
    lines: int


@dataclass(frozen=True)
class Redo(Event):
    lines: int


@dataclass(frozen=True)
class Question:
    """A line that changes nothing, and so is not written down."""

    topic: str
    text: str = ""
