"""Share the tiles out among islands, so that the game needs a crossing and can still be won."""

from boardgen.chance import Chance
from boardgen.tile_set import TileSet
from boardgen.tiles import Tile

_PORTS = ("cave", "merchant")


def most_islands(tile_set: TileSet) -> int:
    """An island is left by a cave or a merchant's boat, and the castle's keeps one of each."""
    ports = sum(max(0, sum(tile.kind == kind for tile in tile_set) - 1) for kind in _PORTS)
    return 1 + min(ports, sum(bool(tile.suit) for tile in tile_set) // 2)


def share_out(tile_set: TileSet, count: int, chance: Chance) -> list[list[Tile]]:
    """Each island's tiles, its first hex first. The castle's island comes first."""
    bag = chance.shuffled(tile for tile in tile_set.needed() if tile is not tile_set.castle)
    home = [tile_set.castle]
    if count == 1:
        return [home + bag]
    abroad: list[list[Tile]] = [[] for _ in range(count - 1)]
    for index, tile in enumerate(_royals_abroad(bag, count, chance)):
        abroad[index % len(abroad)].append(tile)
    for island in (home, *abroad):
        bag = [tile for tile in bag if tile not in island]
    ports = [[tile for tile in bag if tile.kind == kind] for kind in _PORTS]
    home += [kind.pop() for kind in ports if kind]
    # Caves and boats by turns, until each island has one, and a lone outer island has both.
    spare = [kind[i] for i in range(max(map(len, ports))) for kind in ports if i < len(kind)]
    for index, tile in enumerate(spare[: max(len(abroad), len(_PORTS))]):
        abroad[index % len(abroad)].append(tile)
    islands = [home, *abroad]
    bag = [tile for tile in bag if not any(tile in island for island in islands)]
    home += [tile for tile in bag if tile.is_hex]
    for tile in sorted((tile for tile in bag if not tile.is_hex), key=lambda tile: tile.shape):
        min(islands, key=lambda island: _plenty(island, tile)).append(tile)
    return islands


def _royals_abroad(bag: list[Tile], count: int, chance: Chance) -> list[Tile]:
    """All of one rank, so that nobody wins at home. Towers stay together: flights link them."""
    royals = [tile for tile in bag if tile.suit]
    rank = royals[0].kind
    needed = [tile for tile in royals if tile.kind == rank]
    others = [tile for tile in royals if tile.kind not in (rank, "tower")]
    wanted = max(count - 1, len(needed) + chance.below(2) + count // 3)
    return needed + others[: wanted - len(needed)]


def _plenty(island: list[Tile], tile: Tile) -> int:
    """How well off an island is for such a tile, for its number of hexes."""
    like = sum(tile.kind == other.kind for other in island) if tile.shape == "triangle" else 0
    roads = sum(not other.is_hex for other in island)
    return 1000 * (1 + roads + 2 * like) // sum(other.is_hex for other in island)
