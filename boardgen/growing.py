"""Grow one island from a hex, tile by tile, so that a road leads to every tile."""

from collections.abc import Sequence

from boardgen.chance import Chance
from boardgen.ground import Border, Ground
from boardgen.lattice import Placed
from boardgen.layout import Edge
from boardgen.tiles import LETTERS, Tile

# What a place is worth. Whole numbers, so that every platform makes the same choice.
_CONTACT = 100
_LOOP = 20
_EACH_EDGE_SQUARED_OUT = 7
_WHIM = 60
_LIKE_TRIANGLE_NEAR = 150
_NEAR_SQUARED = 9
_CHOICE = 3
_SCALE = 12


def grow(tiles: Sequence[Tile], chance: Chance) -> Ground | None:
    """The first tile is the hex to grow from. None if the island grows into a corner."""
    growth = _Growth(Placed(tiles[0]), chance)
    bag = _well_mixed(tiles[1:], chance)
    while bag:
        if (placed := growth.best_of(bag)) is None:
            return None
        growth.lay(placed)
        bag.remove(placed.tile)
    return growth.ground


def _well_mixed(tiles: Sequence[Tile], chance: Chance) -> list[Tile]:
    """Shuffled, with each shape spread from first to last: hexes cannot follow hexes by road."""
    times = {}
    for shape in dict.fromkeys(tile.shape for tile in tiles):
        alike = chance.shuffled(tile for tile in tiles if tile.shape == shape)
        for index, tile in enumerate(alike):
            times[tile] = (1000 * index + chance.below(1000)) // len(alike)
    return sorted(times, key=times.__getitem__)


def _centre(placed: Placed) -> tuple[int, int]:
    ps, qs = zip(*placed.corners, strict=True)
    return _SCALE * sum(ps) // len(ps), _SCALE * sum(qs) // len(qs)


def _squared_distance(one: Placed, other: Placed) -> int:
    (p, q), (r, s) = _centre(one), _centre(other)
    return ((p - r) ** 2 + (p - r) * (q - s) + (q - s) ** 2) // _SCALE**2


class _Growth:
    def __init__(self, first: Placed, chance: Chance) -> None:
        self.ground = Ground([first])
        self._first, self._chance = first, chance
        self._reached = {Edge(first.tile.id, letter) for letter in first.tile.roads}

    def best_of(self, bag: Sequence[Tile]) -> Placed | None:
        """The best place for one of the next few tiles that fit anywhere."""
        road_ends = [(at, n) for at, n in self.ground.shore if at.edge(n) in self._reached]
        choices: list[tuple[int, Placed]] = []
        for tile in bag:
            if choice := self._best_place(tile, road_ends):
                choices.append(choice)
            # A hex that waits for a better place would be left to the last, out on a limb.
            if len(choices) == _CHOICE or (choices and choices[0][1].tile.is_hex):
                break
        return max(choices, key=lambda choice: choice[0])[1] if choices else None

    def _best_place(self, tile: Tile, road_ends: Sequence[Border]) -> tuple[int, Placed] | None:
        like = [
            other
            for other in self.ground.tiles.values()
            if other.tile.kind == tile.kind and tile.shape == "triangle"
        ]
        rated = [
            (self._worth(placed, like), placed)
            for placed in self.ground.places(tile, road_ends)
            if all(set(placed.corners).isdisjoint(other.corners) for other in like)
        ]
        return max(rated, key=lambda choice: choice[0], default=None)

    def _worth(self, placed: Placed, like: Sequence[Placed]) -> int:
        letters = [LETTERS[number] for number, _, _ in self.ground.touching(placed)]
        return (
            _CONTACT * len(letters)
            + _LOOP * sum(letter in placed.tile.roads for letter in letters)
            - _EACH_EDGE_SQUARED_OUT * _squared_distance(placed, self._first)
            - _LIKE_TRIANGLE_NEAR * sum(_squared_distance(placed, o) < _NEAR_SQUARED for o in like)
            + self._chance.below(_WHIM)
        )

    def lay(self, placed: Placed) -> None:
        entries = [own for other, own in self.ground.joins(placed) if other in self._reached]
        self.ground.lay(placed)
        while entries:
            name, letter = entries.pop()
            at = self.ground.tiles[name]
            way = next(way for way in at.tile.ways if letter in way)
            onward = {
                Edge(name, out) for out in (at.tile.roads if at.tile.kind == "woods" else way)
            }
            self._reached |= onward
            entries += [
                other
                for other, own in self.ground.joins(at)
                if own in onward and other not in self._reached
            ]
