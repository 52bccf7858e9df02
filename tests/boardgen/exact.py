"""A second judge of layouts, which shares no code with boardgen and uses no shapely.

A point is x, y in halves of an edge across and rows down. A tile is walked like a turtle, and
two convex tiles overlap unless an edge of one separates them.
"""

import tomllib
from itertools import combinations

from pnpkit.spec.locate import specs_folder

STEPS = [(2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1), (1, -1)]
BENDS = {"hex": [1] * 6, "rhombus": [1, 2, 1, 2], "triangle": [2] * 3}

_SPEC = tomllib.loads((specs_folder() / "jack-rabbits" / "tiles.toml").read_text("utf-8"))
TILES = {tile["id"]: _SPEC["kind"][tile["kind"]] | tile for tile in _SPEC["tile"]}
del TILES["UG"]


def letters(name):
    return "abcdef"[: len(BENDS[TILES[name]["shape"]])]


def walk(name, letter, start, heading):
    """Each edge's start, end and heading, given those of one edge."""
    bends, sides = BENDS[TILES[name]["shape"]], {}
    for step in range(len(bends)):
        index = ("abcdef".index(letter) + step) % len(bends)
        end = (start[0] + STEPS[heading][0], start[1] + STEPS[heading][1])
        sides["abcdef"[index]] = (start, end, heading)
        start, heading = end, (heading + bends[index]) % 6
    return sides


def read(text):
    """The lines of a cleanly written layout, as lists of [tile, letter] or [tile]."""
    lines = (line for line in text.splitlines() if line and line[0] != "#" and ":" not in line)
    return [[word.split(".") for word in line.split()] for line in lines]


def islands(lines):
    """Each island's tiles and their sides, and whether all the joins agree."""
    joins = [line for line in lines if len(line) == 2]
    joins += [join[::-1] for join in joins]
    found, agree = [], True
    for first in (edge[0] for line in lines for edge in line):
        if any(first in island for island in found):
            continue
        island, queue = {first: walk(first, "a", (0, 0), 0)}, [first]
        for name in queue:
            for (tile, letter), (other, other_letter) in joins:
                if tile == name:
                    _, end, heading = island[tile][letter]
                    sides = walk(other, other_letter, end, (heading + 3) % 6)
                    queue += [] if other in island else [other]
                    agree &= island.setdefault(other, sides) == sides
        found.append(island)
    return found, agree


def separated(one, other):
    corners = [start for start, _, _ in other.values()]
    return any(
        all((x2 - x1) * (y - y1) - (y2 - y1) * (x - x1) <= 0 for x, y in corners)
        for (x1, y1), (x2, y2), _ in one.values()
    )


def judge(text):
    """Every fault of a whole board as (rule, tiles...), or None where its joins disagree."""
    found, agree = islands(read(text))
    if not agree:
        return None
    faults = []
    for island in found:
        if not any(TILES[name]["shape"] == "hex" for name in island):
            faults.append(("island-without-hex", *sorted(island)))
        for one, other in combinations(sorted(island), 2):
            faults += [(rule, one, other) for rule in _broken(island, one, other)]
    if missing := sorted(set(TILES).difference(*found)):
        faults.append(("tiles-missing", *missing))
    return sorted(faults)


def _broken(island, one, other):
    if not (separated(island[one], island[other]) or separated(island[other], island[one])):
        yield "overlap"
        return
    for letter, other_letter in touching(island, one, other):
        roads = [letter in TILES[one]["roads"], other_letter in TILES[other]["roads"]]
        if any(roads) and not all(roads):
            yield "road-meets-field"
        elif all(roads) and TILES[one]["shape"] == TILES[other]["shape"] == "hex":
            yield "hex-roads"


def touching(island, one, other):
    theirs = {(end, start): letter for letter, (start, end, _) in island[other].items()}
    return [(own, theirs[side[:2]]) for own, side in island[one].items() if side[:2] in theirs]


def contacts(text):
    """Every two edges that touch, as lines of a layout."""
    return [
        f"{one}.{letter} {other}.{other_letter}"
        for island in islands(read(text))[0]
        for one, other in combinations(island, 2)
        for letter, other_letter in touching(island, one, other)
    ]


def turns_by_road(text):
    """The fewest turns from the castle to each hex, by roads, shortcuts and mountains."""
    across = {}
    for one, other in read("\n".join(contacts(text))):
        if one[1] in TILES[one[0]]["roads"]:
            across[tuple(one)], across[tuple(other)] = tuple(other), tuple(one)
    turns, hexes = {"CA": 0}, ["CA"]
    for start in hexes:
        exits = [(start, letter) for letter in TILES[start]["roads"]]
        for name, letter in (across[edge] for edge in exits if edge in across):
            tile = TILES[name]
            if tile["shape"] != "hex":
                opposite = "cdab"["abcd".index(letter)]
                onward = opposite if tile["kind"] == "mountain" else tile["roads"]
                exits += [(name, out) for out in onward if (name, out) not in exits]
            elif name not in turns:
                turns[name] = turns[start] + 1
                hexes.append(name)
    return turns
