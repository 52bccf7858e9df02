"""Check, draw and generate Jack Rabbits boards. The names here are the API; the rest is internal.

Each is imported on first use, so that printing and refereeing do not wait for shapely.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from boardgen.checking import Verdict, check
    from boardgen.finding import Finding
    from boardgen.generator import generate
    from boardgen.layout import Layout
    from boardgen.notation import parse_layout, read_layout
    from boardgen.page import draw
    from boardgen.routes import Route, route

__all__ = [
    "Finding",
    "Layout",
    "Route",
    "Verdict",
    "check",
    "draw",
    "generate",
    "parse_layout",
    "read_layout",
    "route",
]

_HOMES = {
    "Finding": "finding",
    "Layout": "layout",
    "Route": "routes",
    "Verdict": "checking",
    "check": "checking",
    "draw": "page",
    "generate": "generator",
    "parse_layout": "notation",
    "read_layout": "notation",
    "route": "routes",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'boardgen' has no attribute '{name}'")
        return getattr(import_module(f"boardgen.{_HOMES[name]}"), name)
