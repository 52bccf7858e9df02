"""Find the least that mends a misfit: turn a tile, move it, swap it, or correct a slip of the pen.

Each mend is tried on the island before it is offered.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from boardgen.finding import Finding
from boardgen.ground import Ground, snuggest_first
from boardgen.lattice import Placed
from boardgen.layout import Edge, Join, Layout
from boardgen.placing import Island
from boardgen.words import listed

# Past this many misfits the joins are at fault, and shifting single tiles would be bad advice.
_MOST_MENDED = 8


class _Mend(NamedTuple):
    words: str
    line: int


def mended(misfits: Sequence[Finding], island: Island, layout: Layout) -> list[Finding]:
    """An island's overlaps and clashes, each with the best mend that can be found."""
    if not misfits:
        return []
    table = _Table(layout, island, Ground(island.tiles.values()))
    # Real tiles cannot overlap, so an overlap points to the pen.
    slip = table.slip(misfits) if misfits[0].rule == "overlap" or len(misfits) > 3 else None
    findings = []
    for misfit in misfits:
        mend = slip
        if not mend and len(misfits) <= _MOST_MENDED:
            mend = next(table.shifts(misfit), None) or table.slip(misfits)
        if mend:
            named = misfit.edges in layout.joins and not slip
            misfit = misfit._replace(mend=mend.words, line=misfit.line if named else mend.line)
        findings.append(misfit)
    return findings


@dataclass
class _Table:
    layout: Layout
    island: Island
    ground: Ground

    def shifts(self, misfit: Finding) -> Iterator[_Mend]:
        """Ways to shift one of the two tiles; the one with less built on it is tried first."""
        names = sorted(
            misfit.tiles,
            key=lambda name: (len(self._joins(name)), len(self.island.tiles[name].cells)),
        )
        for shift in (self._turn, self._move, self._swap):
            for name in names:
                placed = self.ground.lift(name)
                words = shift(placed, misfit)
                self.ground.lay(placed)
                if words:
                    yield _Mend(words, self.layout.tiles[name])

    def _joins(self, name: str) -> list[Join]:
        """The layout's joins of a tile, with its own edge first."""
        return [
            join.seen_from(name)
            for join in sorted(self.layout.joins)
            if name in join.tiles
            and all(tile in self.island.tiles for tile in join.tiles)
            and join not in self.island.disputed
        ]

    def _rewritten(self, old: Placed, new: Placed) -> list[Join]:
        return [Join(_edge_at(new, old, own), other) for own, other in self._joins(old.tile.id)]

    def _turn(self, placed: Placed, misfit: Finding) -> str:
        turned = next(filter(self.ground.fits, placed.replacements(placed.tile)), None)
        if turned is None or not misfit.edges:
            return ""
        name = placed.tile.id
        own, other = Join(*misfit.edges).seen_from(name)
        letter = _edge_at(turned, placed, own).letter
        joins = self._rewritten(placed, turned)
        return f"Turn {name} so that {letter} faces {other.tile}. {_then(name, joins)}"

    def _move(self, placed: Placed, _misfit: Finding) -> str:
        name = placed.tile.id
        if len(self._joins(name)) > 1 or not (places := snuggest_first(placed.tile, [self.ground])):
            return ""
        other, own = places[0][0]
        words = f"Move {name} so that {own.letter} lies against {other}."
        return f"{words} {_then(name, [Join(own, other)])}"

    def _swap(self, placed: Placed, _misfit: Finding) -> str:
        near = {other.tile.id for _, other, _ in self.ground.touching(placed)}
        for name in sorted(self.ground.tiles.keys() - near):
            other = self.ground.tiles[name]
            if other.tile.shape != placed.tile.shape:
                continue
            if here := next(filter(self.ground.fits, placed.replacements(other.tile)), None):
                self.ground.lift(name)
                there = next(filter(self.ground.fits, other.replacements(placed.tile)), None)
                self.ground.lay(other)
                if there:
                    joins = [*self._rewritten(other, there), *self._rewritten(placed, here)]
                    return (
                        f"Swap {placed.tile.id} and {name}. Their joins are then {listed(joins)}."
                    )
        return ""

    def slip(self, misfits: Sequence[Finding]) -> _Mend | None:
        """One wrong letter that explains every misfit. Of several, the snuggest board wins."""
        suspects = set.intersection(*(self.island.chain(*misfit.tiles) for misfit in misfits))
        found = [option for join in sorted(suspects) for option in self._corrections(join)]
        if not found:
            return None
        _, join, better = max(found, key=lambda option: option[0])
        words = f"Check the join {join} on the table: as {better}, everything fits."
        return _Mend(words, self.layout.joins[join.ordered])

    def _corrections(self, join: Join) -> Iterator[tuple[int, Join, Join]]:
        """Each change of one letter that lets all beyond a join fit, with its count of contacts."""
        beyond = {join.other.tile: join}
        for name, anchor in self.island.anchors.items():
            if anchor.one.tile in beyond:
                beyond[name] = anchor
        if sum(other.tile not in beyond for n in beyond for _, other in self._joins(n)) > 1:
            return
        rest = Ground(at for name, at in self.island.tiles.items() if name not in beyond)
        one, other = (
            [Edge(tile, letter) for letter in self.layout.tile_set[tile].letters]
            for tile in join.tiles
        )
        for better in (*(Join(join.one, e) for e in other), *(Join(e, join.other) for e in one)):
            if contacts := self._contacts(rest, [better, *list(beyond.values())[1:]]):
                yield contacts, join, better

    def _contacts(self, rest: Ground, anchors: Sequence[Join]) -> int:
        """How many edges the tiles that these joins place would lay against the rest; 0: no fit."""
        moved, contacts = dict(rest.tiles), 0
        for old, new in anchors:
            placed = moved[old.tile].neighbour(old, self.layout.tile_set[new.tile], new)
            if not rest.fits(placed):
                return 0
            moved[new.tile] = placed
            contacts += len(rest.joins(placed))
        return contacts


def _edge_at(new: Placed, old: Placed, edge: Edge) -> Edge:
    """The edge that takes the place of `edge` when `new` is laid where `old` was."""
    return new.edge(new.middles.index(old.middles[edge.number]))


def _then(name: str, joins: Sequence[Join]) -> str:
    return f"{name}'s {'join is' if len(joins) == 1 else 'joins are'} then {listed(joins)}."
