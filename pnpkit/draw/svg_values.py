"""The values of SVG attributes. Each reader raises ArtError for what it cannot draw rightly."""

import math
import re
from collections.abc import Mapping
from functools import lru_cache

from pnpkit.draw.colour import parse_colour
from pnpkit.draw.geometry import IDENTITY, Box, Matrix, scale, shift, turn
from pnpkit.draw.scene import (
    NO_PATH,
    Colour,
    Path,
    Shape,
    Stroke,
    ellipse,
    polygon,
    polyline,
    rectangle,
)
from pnpkit.draw.svg_path import LARGEST, NUMBER, parse_path

Style = Mapping[str, str]

_UNITS = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
REDRAW = "Correct it, or open the file in Inkscape and save it as Plain SVG."
FLATTEN = "Use flat colours, or export the picture as PNG."


class ArtError(ValueError):
    """Takes the cause and the mend."""


def number(written: str) -> float:
    try:
        value = float(written)
    except ValueError:
        found = re.fullmatch(rf"\s*({NUMBER})\s*([a-z]*)\s*", written)
        value = float(found[1]) * _UNITS.get(found[2], math.nan) if found else math.nan
    if not abs(value) < LARGEST:
        raise ArtError(f"'{written[:30]}' is not a length that can be drawn", REDRAW)
    return value


def numbers(written: str) -> list[float]:
    if re.sub(rf"{NUMBER}|[\s,]|px", "", written):
        raise ArtError(f"'{written[:30]}' is not a list of numbers", REDRAW)
    return [number(found) for found in re.findall(NUMBER, written)]


def box_of(attributes: Style, view: Box) -> Box:
    """x, y, width and height, where a percentage is a share of the view box."""
    wholes = {"x": view.width, "y": view.height, "width": view.width, "height": view.height}
    written = [(attributes.get(key, "0"), whole) for key, whole in wholes.items()]
    return Box(*(number(v[:-1]) * w / 100 if v.endswith("%") else number(v) for v, w in written))


@lru_cache(maxsize=4096)
def transform(written: str) -> Matrix:
    matrix = IDENTITY
    steps = re.findall(r"(\w+)\s*\(([^)]*)\)", written)
    if not steps and written.strip() not in ("", "none"):
        raise ArtError(f"the transform '{written[:30]}' is malformed", REDRAW)
    for name, arguments in steps:
        matrix @= _step(name, numbers(arguments))
    return matrix


def _step(name: str, values: list[float]) -> Matrix:
    match name, values:
        case "matrix", [_, _, _, _, _, _]:
            return Matrix(*values)
        case "translate", [_] | [_, _]:
            return shift(values[0], values[1] if values[1:] else 0)
        case "scale", [_] | [_, _]:
            return scale(*values)
        case "rotate", [angle]:
            return turn(angle)
        case "rotate", [angle, x, y]:
            return turn(angle, (x, y))
        case "skewX", [angle]:
            return Matrix(c=math.tan(math.radians(angle)))
        case "skewY", [angle]:
            return Matrix(b=math.tan(math.radians(angle)))
    raise ArtError(f"the transform '{name}' is malformed", REDRAW)


def path_data(written: str) -> Path:
    try:
        return parse_path(written)
    except (ValueError, ArithmeticError):
        raise ArtError(f"the path '{written[:30]}...' is malformed", REDRAW) from None


def geometry(tag: str, attributes: Style, view: Box) -> Path:
    """The outline of a path or a basic shape."""

    def length(key: str, default: str = "0") -> float:
        return number(attributes.get(key, default))

    if tag == "path":
        return path_data(attributes.get("d", ""))
    if tag == "rect":
        rx, ry = attributes.get("rx"), attributes.get("ry")
        return rectangle(box_of(attributes, view), number(rx or ry or "0"), number(ry or rx or "0"))
    if tag in ("circle", "ellipse"):
        across, down = (length(key, attributes.get("r", "0")) for key in ("rx", "ry"))
        return ellipse(Box(length("cx") - across, length("cy") - down, 2 * across, 2 * down))
    if tag == "line":
        return polyline([(length("x1"), length("y1")), (length("x2"), length("y2"))])
    values = numbers(attributes.get("points", ""))
    if len(values) % 2:
        raise ArtError(f"a {tag} has an odd number of coordinates", REDRAW)
    points = Path("", tuple(values)).points
    return (polygon if tag == "polygon" else polyline)(points) if points else NO_PATH


@lru_cache(maxsize=4096)
def paints(declarations: tuple[tuple[str, str], ...], opacity: float) -> tuple[Shape, ...]:
    """The passes, each a shape still without its path, in which a style is painted."""
    style = dict(declarations)
    shape = _painted(style, opacity)
    if style.get("visibility") == "hidden" or not (shape.fill or shape.stroke):
        return ()
    if shape.fill and shape.stroke and re.match("(markers )?stroke", style.get("paint-order", "")):
        return shape._replace(fill=None), shape._replace(stroke=None)
    return (shape,)


def _painted(style: Style, opacity: float) -> Shape:
    stroke = None
    colour = _paint(style.get("stroke", "none"), style)
    if colour and (width := number(style.get("stroke-width", "1"))) > 0:
        dashes = style.get("stroke-dasharray", "none")
        dash = () if dashes == "none" else tuple(map(abs, numbers(dashes)))
        stroke = Stroke(
            colour, width, _one_of(style.get("stroke-linecap"), "butt", "round", "square"),
            _one_of(style.get("stroke-linejoin"), "miter", "round", "bevel"),
            dash if any(dash) else (), opacity * share(style.get("stroke-opacity", "1")),
        )  # fmt: skip
    fill = _paint(style.get("fill", "black"), style)
    opacity *= share(style.get("fill-opacity", "1"))
    return Shape(NO_PATH, fill, stroke, opacity, style.get("fill-rule") == "evenodd")


def share(written: str) -> float:
    value = number(written[:-1]) / 100 if written.endswith("%") else number(written)
    return min(1, max(0, value))


def _one_of(written: str | None, default: str, *others: str) -> str:
    return written if written and written in others else default


def _paint(written: str, style: Style) -> Colour | None:
    if written in ("none", "transparent"):
        return None
    if written.startswith("url("):
        raise ArtError("gradients and patterns cannot be drawn", FLATTEN)
    if written.lower() == "currentcolor":
        written = style.get("color", "black")
    if colour := parse_colour(written):
        return colour
    raise ArtError(f"'{written[:30]}' is not a colour", "Write it as #rrggbb.")
