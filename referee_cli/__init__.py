"""Keep score at the table.

    table = new_game("arne-junior", ["Ann:apple", "Bob:grape"], file="friday.jsonl")
    table.do("play 4")
    open_game("friday.jsonl").status()["players"][0]["score"]  # 4

The names in `__all__` are the public interface; every module inside is internal.
"""

from typing import TYPE_CHECKING

from pnpkit.lazy import on_first_use

if TYPE_CHECKING:
    from referee_cli.starting import new_game
    from referee_cli.table import Reply, Table, open_game

__all__ = ["Reply", "Table", "new_game", "open_game"]

__getattr__ = on_first_use(
    __name__, {"Reply": "table", "Table": "table", "new_game": "starting", "open_game": "table"}
)
