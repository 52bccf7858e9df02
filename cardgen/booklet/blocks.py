"""Blocks of a page's width, and how they flow onto pages."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from pnpkit.draw.geometry import shift
from pnpkit.draw.scene import Group, Node


@dataclass(frozen=True)
class Block:
    """Drawn from (0, 0). `gap` goes above it, except at the top of a page."""

    nodes: Sequence[Node]
    height: float
    gap: float = 0
    keep_with_next: bool = False
    new_page: bool = False

    def at(self, x: float, y: float) -> Group:
        return Group(self.nodes, shift(x, y))

    def indented(self, x: float) -> "Block":
        return replace(self, nodes=[self.at(x, 0)])


def stack(blocks: Sequence[Block]) -> Block:
    """One block, which is never split, from several."""
    nodes, y = [], -blocks[0].gap if blocks else 0.0
    for block in blocks:
        nodes.append(block.at(0, y + block.gap))
        y += block.gap + block.height
    return Block(nodes, y, blocks[0].gap if blocks else 0)


def flow(blocks: Sequence[Block], height: float) -> list[Block]:
    """The blocks, a page at a time."""
    pages: list[list[Block]] = []
    used = 0.0
    for run in _runs(blocks, height):
        whole = stack(run)
        if not pages or run[0].new_page or used + whole.gap + whole.height > height:
            pages.append([])
            used = -whole.gap
        pages[-1] += run
        used += whole.gap + whole.height
    return [stack(page) for page in pages]


def _runs(blocks: Sequence[Block], height: float) -> list[list[Block]]:
    """Blocks that belong on one page, as far as one page can hold them."""
    runs: list[list[Block]] = []
    for block in blocks:
        held = runs and runs[-1][-1].keep_with_next and not block.new_page
        if held and sum(b.gap + b.height for b in (*runs[-1], block)) <= height:
            runs[-1].append(block)
        else:
            runs.append([block])
    return runs
