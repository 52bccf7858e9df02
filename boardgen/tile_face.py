"""A tile's picture: its template, around the roads and edge letters that its spec decides."""

from boardgen.tiles import Tile
from pnpkit.draw.geometry import Box, edges
from pnpkit.draw.scene import Group, Shape, Stroke, polyline
from pnpkit.draw.text import label
from pnpkit.face.painter import Face, Painter


def tile_face(painter: Painter, tile: Tile) -> Face:
    """Drawn over `tile.corners(game.tile_edge)`, and past them: the caller clips it."""
    corners = tile.corners(painter.game.tile_edge)
    box = Box.around(corners)
    x, y = (sum(values) / len(corners) for values in zip(*corners, strict=True))
    middles = [((a[0] + b[0]) / 2, (a[1] + b[1]) / 2) for a, b in edges(corners)]
    sides = dict(zip(tile.letters, middles, strict=True))
    roads = [Shape(polyline([sides[e], (x, y)]), None, Stroke("#e8d5a3", 6)) for e in tile.roads]
    letters = [label(e, 0.7 * a + 0.3 * x, 0.7 * b + 0.3 * y, 9) for e, (a, b) in sides.items()]
    given = {"roads": Group(roads), "letters": Group([*letters, label(tile.id, x, y, 9)])}
    return painter.face(tile.entry, tile.entry.front, (box.width, box.height), given=given)
