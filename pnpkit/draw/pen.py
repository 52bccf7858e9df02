"""Collect what fontTools draws, a glyph or SVG path data, as a Path."""

from typing import Any

from fontTools.pens.basePen import BasePen

from pnpkit.draw.geometry import Point
from pnpkit.draw.scene import Path


class PathPen(BasePen):  # type: ignore[misc]
    def __init__(self, glyphs: Any = None) -> None:
        super().__init__(glyphs)
        self._verbs: list[str] = []
        self._numbers: list[float] = []

    @property
    def path(self) -> Path:
        return Path("".join(self._verbs), tuple(self._numbers))

    def _moveTo(self, point: Point) -> None:  # noqa: N802
        self._verbs.append("M")
        self._numbers += point

    def _lineTo(self, point: Point) -> None:  # noqa: N802
        self._verbs.append("L")
        self._numbers += point

    def _curveToOne(self, first: Point, second: Point, end: Point) -> None:  # noqa: N802
        self._verbs.append("C")
        self._numbers += (*first, *second, *end)

    def _closePath(self) -> None:  # noqa: N802
        self._verbs.append("Z")
