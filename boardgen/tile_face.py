"""A tile's picture: its template, around the roads and edge letters that its spec decides."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from boardgen import roads_picture as roads
from boardgen.roads_picture import EDGE, Palette, Pose, Way
from boardgen.tiles import LETTERS, Tile
from pnpkit.draw.geometry import Box, Matrix, scale, shift, turn
from pnpkit.draw.scene import Colour, Group, Node, Shape, Stroke, polyline, rectangle
from pnpkit.draw.text import label
from pnpkit.face.painter import Face, Painter
from pnpkit.faults import PnpkitError

# A game changes these under [colours], as tile-road and so on.
_COLOURS = {
    "ink": "#33263a",
    "label": "#fffaf0",
    "road": "#f8e7b9",
    "verge": "#c4a064",
    "plank": "#e9b873",
    "timber": "#a9703f",
    "rail": "#d6434c",
}
_POINTS = 9.5
# On smaller tiles the lettering keeps its size, until it would crowd a triangle.
_SMALLEST_FULL_EDGE = 30
_BASELINE = 3.3  # From the cut.
# The middle of the id's baseline and its turn, in a corner that no road can reach.
_ID_PLACES = {
    "hex": (27, 65.4, 0),
    "rhombus": (11, 5.8, 0),
    "triangle": (30.2, _BASELINE, 180),
    "arrow": (10.5, 65.4, 0),
}
_MOUTH_SIZE = (12, 12)
_SIGN_SIZE = (10.8, 3.9)


def tile_face(painter: Painter, tile: Tile) -> Face:
    """Drawn over `tile.corners(game.tile_edge)`, and past them: the caller clips it."""
    edge, entry = painter.game.tile_edge, tile.entry
    box, ways = Box.around(tile.corners(edge)), roads.lay_ways(tile)
    colour = partial(_colour, painter)
    drawings = {
        "roads": roads.draw_roads(ways, colour),
        "shortcut": roads.draw_shortcut(ways, colour),
        "bridge": roads.draw_bridge(ways, colour),
        "tunnel": roads.draw_tunnel(ways, colour),
        "letters": _lettering(tile, max(1, EDGE / max(edge, _SMALLEST_FULL_EDGE) * 0.95), colour),
    }
    given = {name: Group([node], scale(edge / EDGE)) for name, node in drawings.items()}
    template = painter.game.templates.get(entry.front)
    canvas = template.canvas[0] if template and template.canvas else box.width
    fields = _fields(tile, ways, canvas / box.width * edge / EDGE)
    return painter.face(entry, entry.front, (box.width, box.height), fields, given)


def _colour(painter: Painter, name: str) -> Colour:
    if (own := f"tile-{name}") in painter.game.colours:
        try:
            return painter.supplies.colour(own)
        except PnpkitError as error:
            place = painter.game.place
            painter.faults += [place.fault(f.cause, f.mend, f"colour {own}") for f in error.faults]
    return _COLOURS[name]


def _fields(tile: Tile, ways: Sequence[Way], to_canvas: float) -> dict[str, Any]:
    """What a template needs to keep its scenery off the roads, and its signs on them."""

    def spot(at: complex, size: tuple[float, float], degrees: float) -> list[float]:
        width, height = size
        box = (at.real - width / 2, at.imag - height / 2, width, height)
        return [*(length * to_canvas for length in box), degrees]

    hubs = [way[0].hub for way in ways[:1]]
    mouths = [road.mouth for way in ways[1:] for road in way]
    return {
        **{f"road-{letter}": letter in tile.roads for letter in LETTERS},
        # Of the two ways to lie along the bridge, the sign takes the more upright.
        "bridge-sign": [spot(hub.at, _SIGN_SIZE, (hub.degrees + 90) % 180 - 90) for hub in hubs],
        "tunnel-mouths": [spot(mouth.at, _MOUTH_SIZE, mouth.degrees + 90) for mouth in mouths],
    }


def _lettering(tile: Tile, enlarged: float, colour: Palette) -> Node:
    marks = [
        Group([_letter(letter, letter in tile.roads, colour)], _standing(gate) @ scale(enlarged))
        for letter, gate in roads.gates(tile).items()
    ]
    x, y, degrees = _ID_PLACES[tile.shape]
    name = label(tile.id, 0, 0, _POINTS, "bold", colour("ink"), "centre")
    plate = Shape(rectangle(name.box.grown(0.8), 1.2), colour("label"), Stroke(colour("ink"), 0.25))
    return Group([*marks, Group([plate, name], shift(x, y) @ turn(degrees) @ scale(enlarged))])


def _standing(gate: Pose) -> Matrix:
    baseline = gate.ahead(_BASELINE)
    return shift(baseline.real, baseline.imag) @ turn(gate.degrees + 90)


def _letter(letter: str, on_road: bool, colour: Palette) -> Node:
    """It stands on a line beside its own edge, which tells b from d however the tile lies."""
    stone = [] if on_road else [Shape(rectangle(Box(-1.5, -2.95, 3, 4.1), 1.1), colour("label"))]
    line = Shape(polyline([(-0.8, 0.6), (0.8, 0.6)]), None, Stroke(colour("ink"), 0.3))
    return Group([*stone, line, label(letter, 0, 0, _POINTS, "bold", colour("ink"), "centre")])
