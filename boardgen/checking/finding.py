"""One thing that a check has to say about a board."""

from typing import NamedTuple

from boardgen.layouts.layout import Edge
from pnpkit.faults import Fault


class Finding(NamedTuple):
    """A fault or a warning. `edges` are the two that touch or are joined, where it has any."""

    rule: str
    tiles: tuple[str, ...]
    cause: str
    mend: str = ""
    line: int | None = None
    edges: tuple[Edge, ...] = ()

    @property
    def message(self) -> str:
        return f"{self.cause}. {self.mend}".strip()

    def __str__(self) -> str:
        return self.message

    def as_fault(self, file: str) -> Fault:
        return Fault(self.cause, self.mend, file, self.line)

    def as_json(self) -> dict[str, object]:
        return {
            "rule": self.rule,
            "tiles": list(self.tiles),
            "edges": [str(edge) for edge in self.edges],
            "line": self.line,
            "message": self.message,
            "mend": self.mend,
        }
