"""A board's picture, in millimetres on the table: the real tiles, their ids, and the water."""

import math
from collections.abc import Sequence

from boardgen.board import Board
from boardgen.chart import Chart, bounds
from boardgen.notation import read_layout
from boardgen.tile_face import tile_face
from boardgen.tile_set import load_tile_set
from boardgen.tiles import Tile
from boardgen.water import water
from pnpkit.draw.colour import WHITE
from pnpkit.draw.geometry import MM_PER_POINT, Box, Matrix, Point, fit
from pnpkit.draw.scene import Colour, Group, Node, Shape, Stroke, circle, polygon
from pnpkit.draw.text import label
from pnpkit.face.painter import Painter
from pnpkit.faults import Fault, RuleError, suggest

INK = "#33263a"
_IN_BOOKLET = Box(0, 0, 180, 110)
_OFFING = 0.6  # The sea around a board, in edges.
# A badge's radius: on paper, in millimetres, and at most, in edges.
BADGE = 2.5
_LARGEST_BADGE = 0.26
# The corner in which each shape has its id printed.
_ID_CORNERS = {"hex": 4, "rhombus": 0, "triangle": 1, "arrow": 4}


def board_scene(painter: Painter, name: str) -> tuple[Node, Box]:
    """One of a game's own boards, as its rules show it, and the box that it fills."""
    game = painter.game
    names = load_tile_set(game).boards
    if name.lower() not in names:
        raise RuleError(Fault(f"there is no board '{name}' in boards/", suggest(name, names)))
    board = Board.of(read_layout(name, game))
    chart = Chart.of(board, game.tile_edge, _IN_BOOKLET.width / _IN_BOOKLET.height)
    room = extent(chart)
    return scene(painter, chart, room, fit(room, _IN_BOOKLET).magnification), room


def extent(chart: Chart) -> Box:
    """The islands, with some sea around them."""
    land = bounds(chart.outline) if chart.matrices else Box(0, 0, chart.edge, chart.edge)
    return land.grown(_OFFING * chart.edge)


def scene(painter: Painter, chart: Chart, room: Box, printed_scale: float) -> Node:
    """The ids are sized to be read at `printed_scale`."""
    # Large tiles first, so that where tiles overlap the small ones still show.
    laid = sorted(chart.board.tiles, key=lambda tile: -len(tile.letters))
    corners = {tile: chart.corners(tile.id) for tile in laid}
    tiles = [tile_picture(painter, tile, corners[tile]) for tile in laid]
    radius = min(BADGE / printed_scale, _LARGEST_BADGE * chart.edge)
    ids = [_id_badge(tile, corners[tile], radius) for tile in laid]
    sea = water(chart, room, min(room.width, room.height) / 50)
    return Group([sea, Group(tiles, name="tiles"), Group(ids, name="ids")])


def tile_picture(painter: Painter, tile: Tile, corners: Sequence[Point]) -> Node:
    """A tile's face, cut out and laid on `corners`."""
    edge = painter.game.tile_edge
    own = tile.corners(edge)
    start, (x, y), (to_x, to_y) = own[0], corners[0], corners[1]
    cos, sin = (to_x - x) / edge, (to_y - y) / edge
    matrix = Matrix(cos, sin, -sin, cos, x, y) @ Matrix(e=-start[0], f=-start[1])
    face = Group([tile_face(painter, tile).symbol], clip=polygon(own))
    return Group([face, Shape(polygon(own), None, Stroke(INK, edge / 70))], matrix)


def _id_badge(tile: Tile, corners: Sequence[Point], radius: float) -> Node:
    """An upright id, in the corner that has the printed one, which shows how the tile is turned."""
    corner = corners[_ID_CORNERS[tile.shape]]
    centre = [sum(values) / len(corners) for values in zip(*corners, strict=True)]
    share = radius * (1.5 if tile.is_hex else 2.1) / math.dist(corner, centre)
    x, y = (start + share * (end - start) for start, end in zip(corner, centre, strict=True))
    return badge(tile.id, (x, y), radius, *((INK, WHITE) if tile.is_hex else (WHITE, INK)))


def badge(text: str, centre: Point, radius: float, fill: Colour, ink: Colour) -> Node:
    """A disc with a few letters on it."""
    x, y = centre
    points = 1.3 * radius / MM_PER_POINT
    box = label(text, 0, 0, points, "bold").box
    fitted = min(1, 1.72 * radius / box.width)
    words = label(text, x, y + fitted * box.height / 2, fitted * points, "bold", ink, "centre")
    return Group([Shape(circle(centre, radius), fill, Stroke(ink, radius / 14)), words])
