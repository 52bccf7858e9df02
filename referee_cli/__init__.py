"""Keep score at the table.

    table = new_game("arne-junior", ["Ann:apple", "Bob:grape"], file="friday.jsonl")
    table.do("play 4")
    open_game("friday.jsonl").status()["players"][0]["score"]  # 4

The names in `__all__` are the public interface; every module inside is internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from referee_cli.starting import new_game
    from referee_cli.table import Reply, Table, open_game

__all__ = ["Reply", "Table", "new_game", "open_game"]


def __getattr__(name: str) -> object:
    # Only starting a game reads specs, and nothing else should wait for that import.
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    module = "starting" if name == "new_game" else "table"
    return getattr(import_module(f"{__name__}.{module}"), name)
