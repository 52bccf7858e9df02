"""The course of a tile's roads, and how they are drawn: plain, as a bridge, or as a tunnel.

Points are complex numbers, so that a direction is turned by multiplying it. Lengths are
millimetres on a tile whose edge is `EDGE` long.
"""

import cmath
import math
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from boardgen.tiles import Tile
from pnpkit.draw.geometry import edges, shift
from pnpkit.draw.scene import NO_PATH, Colour, Group, Node, Path, Shape, Stroke, circle

EDGE = 40
ROAD_WIDTH = 5.6
_VERGE = 0.4
_PAST_THE_CUT = 10
_STRAIGHT = 3.6  # Every road starts square to its edge, so that it runs on smoothly.
_OPEN_AIR = 6.6  # Bridges and tunnels begin beyond the edge's letter.
_DEAD_END = 9
_SWING = 14
_SWAY = cmath.rect(1, math.radians(24))
_STEPS = 100

Palette = Callable[[str], Colour]


class Pose(NamedTuple):
    """A place, and a direction one unit long."""

    at: complex
    heading: complex

    def ahead(self, distance: float) -> complex:
        return self.at + self.heading * distance

    @property
    def degrees(self) -> float:
        return math.degrees(cmath.phase(self.heading))


class Road(NamedTuple):
    """One curve, from the middle of an edge to the hub where the roads of its way meet."""

    gate: Pose
    hub: Pose

    @property
    def controls(self) -> list[complex]:
        start = self.gate.ahead(_STRAIGHT)
        reach = 0.4 * abs(self.hub.at - start)
        return [start, self.gate.ahead(_STRAIGHT + reach), self.hub.ahead(-reach), self.hub.at]

    def parted(self) -> tuple[list[complex], list[complex]]:
        """The curve's control points before and after it leaves the open air."""
        splits = (_split(self.controls, step / _STEPS) for step in range(1, _STEPS))
        beyond = (split for split in splits if abs(split[1][0] - self.gate.at) >= _OPEN_AIR)
        return next(beyond, _split(self.controls, 0.5))

    @property
    def mouth(self) -> Pose:
        """Where a tunnel on this road begins."""
        start, towards, *_ = self.parted()[1]
        return Pose(start, _unit(towards - start))


Way = Sequence[Road]


def gates(tile: Tile) -> dict[str, Pose]:
    """The middle of each edge, facing inwards."""
    sides = ((complex(*a), complex(*b)) for a, b in edges(tile.corners(EDGE)))
    poses = (Pose((start + end) / 2, _unit(end - start) * 1j) for start, end in sides)
    return dict(zip(tile.letters, poses, strict=True))


def lay_ways(tile: Tile) -> list[Way]:
    """A lone way meets at the tile's centre. Several keep apart, unless they have to cross."""
    by_letter = gates(tile)
    sway = _SWAY if tile.shape == "hex" else 1  # Only a hex has room to wander.
    ways: list[Way] = []
    for letters in tile.ways:
        own = [by_letter[letter] for letter in letters]
        hub = _hub(own if len(tile.ways) > 1 else list(by_letter.values()))
        if len(own) == 2:
            along = _unit(own[1].ahead(_OPEN_AIR) - own[0].ahead(_OPEN_AIR)) * sway
            headings = [along, -along]
        else:
            headings = [gate.heading * sway for gate in own]
        ways.append([Road(g, Pose(hub, h)) for g, h in zip(own, headings, strict=True)])
    return ways


def draw_roads(ways: Sequence[Way], colour: Palette) -> Node:
    """Each way is finished before the next, so that two that cross do not seem to join."""
    return Group([_paved([(r.gate, r.controls) for r in way], colour) for way in ways])


def draw_shortcut(ways: Sequence[Way], colour: Palette) -> Node:
    """Stepping stones from the first way to the second, through a clearing where a rabbit can wait."""
    if len(ways) < 2:
        return Group([])
    start, end = ways[0][0].hub.at, ways[1][0].hub.at
    middle, bend = (start + end) / 2, (end - start) * (0.4 + 0.3j)
    trail = _curve([start, start + bend, end - bend, end])
    clearing = circle((middle.real, middle.imag), 2.6)
    return Group([
        Shape(trail, None, Stroke(colour("timber"), 2.8)),
        Shape(clearing, colour("timber")),
        Shape(trail, None, Stroke(colour("label"), 1.2, dash=(0.3, 1.7))),
    ])  # fmt: skip


def draw_bridge(ways: Sequence[Way], colour: Palette) -> Node:
    """The first way, carried on planks between rails."""
    if not ways:
        return Group([])
    # Each half runs outwards from the hub, so that the planks of both match.
    deck = sum((_curve(road.parted()[1][::-1]) for road in ways[0]), NO_PATH)

    def band(name: str, extra: float, dash: tuple[float, ...] = (), opacity: float = 1) -> Shape:
        stroke = Stroke(colour(name), ROAD_WIDTH + extra, "butt", dash=dash, opacity=opacity)
        return Shape(deck, None, stroke)

    return Group([
        draw_roads(ways[:1], colour),
        Group([band("ink", 0.7, opacity=0.3)], shift(-0.6, 1.1)),
        band("ink", 0.7),
        band("rail", 0),
        band("ink", -1.2),
        band("timber", -1.6),
        band("plank", -1.6, (1.15, 0.25)),
    ])  # fmt: skip


def draw_tunnel(ways: Sequence[Way], colour: Palette) -> Node:
    """Every way but the first, paved only as far as its mouths."""
    return _paved([(road.gate, road.parted()[0]) for way in ways[1:] for road in way], colour)


def _paved(courses: Sequence[tuple[Pose, list[complex]]], colour: Palette) -> Node:
    if not courses:
        return Group([])
    path = NO_PATH
    for gate, controls in courses:
        path += _path("MLC", [gate.ahead(-_PAST_THE_CUT), *controls])
    return Group([
        Shape(path, None, Stroke(colour("verge"), ROAD_WIDTH)),
        Shape(path, None, Stroke(colour("road"), ROAD_WIDTH - 2 * _VERGE)),
    ])  # fmt: skip


def _curve(controls: Sequence[complex]) -> Path:
    return _path("MC", controls)


def _path(verbs: str, points: Sequence[complex]) -> Path:
    return Path(verbs, tuple(n for point in points for n in (point.real, point.imag)))


def _split(controls: list[complex], share: float) -> tuple[list[complex], list[complex]]:
    """A Bezier curve's two parts, by de Casteljau's construction."""
    rows = [controls]
    while len(row := rows[-1]) > 1:
        rows.append([a + (b - a) * share for a, b in pairwise(row)])
    return [row[0] for row in rows], [row[-1] for row in reversed(rows)]


def _hub(own: Sequence[Pose]) -> complex:
    """Between some edges: a gentle bend swings inwards, and a tight one leaves room for others."""
    if len(own) == 1:
        return own[0].ahead(_DEAD_END)
    middle, facing = (sum(values) / len(own) for values in zip(*own, strict=True))
    return complex(middle + facing * (1 - abs(facing)) * _SWING)


def _unit(vector: complex) -> complex:
    return vector / abs(vector)
