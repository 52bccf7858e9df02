"""The kinds of layer that a template can have, once its blanks are filled."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, ConfigDict, Field

from pnpkit.spec.schema import Keys

LEAST_POINTS = 7.0


def _not_a_switch(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("It should be a number.")
    return value


def _american(value: object) -> object:
    return "centre" if value == "center" else value


Number = Annotated[float, BeforeValidator(_not_a_switch), Field(ge=-2000, le=2000)]
Positive = Annotated[float, BeforeValidator(_not_a_switch), Field(ge=0.01, le=2000)]
Width = Annotated[float, BeforeValidator(_not_a_switch), Field(ge=0, le=2000)]
Points = Annotated[float, BeforeValidator(_not_a_switch), Field(ge=3, le=600)]


class LayerKeys(Keys):
    # A spreadsheet's cells are all text, so here "3" is a number and 3 is text.
    model_config = ConfigDict(strict=False, coerce_numbers_to_str=True)

    box: tuple[Number, Number, Positive, Positive] | None = None
    spots: Any = None
    rotate: Number = 0
    both_ways: bool = False
    when: str = ""
    unless: str = ""
    ink: Literal["full", "low"] | None = None


class ShapeKeys(LayerKeys):
    shape: Literal["rect", "ellipse"] = "rect"
    fill: str = ""
    stroke: str = ""
    stroke_width: Width = 0.4
    radius: Width = 0
    dash: tuple[Positive, ...] = ()


class ArtKeys(LayerKeys):
    art: str = ""
    fit: Literal["contain", "cover", "stretch"] = "contain"
    radius: Width = 0
    mirror: bool = False
    recolour: dict[str, str] = Field(default_factory=dict)
    palettes: list[str] = Field(default_factory=list)
    slots: dict[str, str] = Field(default_factory=dict)


class TextKeys(LayerKeys):
    text: str = ""
    font: str = "regular"
    size: Points = 9
    min_size: Points = LEAST_POINTS
    colour: str = "black"
    align: Annotated[Literal["left", "centre", "right"], BeforeValidator(_american)] = "centre"
    valign: Literal["top", "middle", "bottom"] = "middle"
    wrap: bool = True
    leading: Annotated[float, Field(ge=0.8, le=3)] = 1.2
    halo: str = ""
    halo_width: Width = 0.5


class GivenKeys(LayerKeys):
    """What the piece itself supplies, such as a tile's roads."""

    given: str = ""


LAYER_KINDS: dict[str, type[LayerKeys]] = {
    "art": ArtKeys,
    "text": TextKeys,
    "shape": ShapeKeys,
    "given": GivenKeys,
}
