"""Whatever is printed and cut out."""

from dataclasses import dataclass

from pnpkit.draw.geometry import Box, Point
from pnpkit.face.painter import Face

Segment = tuple[Point, Point]


@dataclass(frozen=True, eq=False)
class Piece:
    """An outline with a front, and perhaps a back, in millimetres from (0, 0).

    Faces reach past the outline and are clipped when placed. `folds` are creased, and `slits`
    are cuts inside the outline.
    """

    id: str
    type: str
    kind: str
    count: int
    outline: tuple[Point, ...]
    front: Face
    back: Face | None = None
    folds: tuple[Segment, ...] = ()
    slits: tuple[Segment, ...] = ()

    @property
    def box(self) -> Box:
        return Box.around(self.outline)
