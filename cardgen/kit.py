"""A game's pieces, painted and ready to be laid out on sheets or exported."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from boardgen.tile_face import tile_face
from boardgen.tiles import read_tiles
from cardgen import nets
from cardgen.piece import Piece
from pnpkit.draw.geometry import Box
from pnpkit.face.painter import Painter
from pnpkit.faults import Fault, UnreadableError, suggest
from pnpkit.spec.game import Entry, Game
from pnpkit.spec.load import read_game


@dataclass(frozen=True)
class Kit:
    """The painter holds the faults found so far, those of the spec among them."""

    game: Game
    painter: Painter
    pieces: list[Piece]

    def of_type(self, piece_type: str) -> list[Piece]:
        return [piece for piece in self.pieces if piece.type == piece_type]


def paint_kit(game: str | Path, bleed: float = 0, ink: str = "full") -> Kit:
    """Call `kit.painter.raise_faults()` before trusting the result."""
    faults: list[Fault] = []
    loaded = read_game(game, faults)
    painter = Painter(loaded, bleed, ink)
    painter.faults += faults
    painter.warnings += loaded.warnings
    pieces = [_flat(painter, entry) for entry in loaded.of_type("card")]
    for tile in read_tiles(loaded, painter.faults):
        outline, face = tile.corners(loaded.tile_edge), tile_face(painter, tile)
        pieces.append(Piece(tile.id, "tile", tile.kind, tile.entry.count, outline, face))
    pieces += [_flat(painter, entry) for entry in loaded.of_type("board")]
    pieces += [nets.token(painter, entry) for entry in loaded.of_type("token")]
    pieces += filter(None, (nets.die(painter, entry) for entry in loaded.of_type("die")))
    return Kit(loaded, painter, pieces)


def _flat(painter: Painter, entry: Entry) -> Piece:
    front = painter.face(entry, entry.front)
    back = painter.face(entry, entry.back) if entry.back and entry.type == "card" else None
    outline = Box(0, 0, *entry.size).corners
    return Piece(entry.id, entry.type, entry.kind, entry.count, outline, front, back)


def names_of(piece: Piece) -> set[str]:
    """The words that pick a piece out: its id, kind or type, and `tile:KS` where ids are shared."""
    names = (piece.id, piece.kind, piece.type, f"{piece.type}:{piece.id}")
    return {name.casefold() for name in names}


def pick(pieces: Sequence[Piece], name: str) -> list[Piece]:
    picked = [piece for piece in pieces if name.casefold() in names_of(piece)]
    if not picked:
        known = {word for piece in pieces for word in (piece.id, piece.kind, piece.type)}
        mend = f"{suggest(name, known)} `cardgen list GAME` shows them all."
        raise UnreadableError(Fault(f"no piece has the id or kind '{name}'", mend))
    return picked
