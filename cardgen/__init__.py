"""Print card and tile sheets. The names here are the public API; the rest is internal."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cardgen.api import check_game, export_game, print_game

__all__ = ["check_game", "export_game", "print_game"]


def __getattr__(name: str) -> object:
    if name not in __all__:
        raise AttributeError(name)
    from cardgen import api

    return getattr(api, name)
