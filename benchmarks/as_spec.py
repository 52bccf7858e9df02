"""The plain deck as a game folder for cardgen: a CSV, and one SVG for each card."""

from pathlib import Path

from benchmarks import plain_deck as deck

_SPEC = f"""
include = ["cards.csv"]
kind.card = {{ front = "front", back = "back" }}

[template.front]
layers = [
    {{ shape = "rect", box = {list(deck.FRAME)}, radius = 3, stroke = "{{ink}}" }},
    {{ text = "{{name}}", box = [6, 9, 51, 7], size = 11 }},
    {{ text = "{{id}}", box = [5, 5, 12, 4], size = 8, align = "left" }},
    {{ text = "{{text}}", box = [6, 67, 51, 16], size = 8, align = "left", valign = "top" }},
    {{ art = "{{id}}.svg" }},
]

[template.back]
layers = [
    {{ shape = "rect", box = {list(deck.FRAME)}, radius = 3, stroke = "{deck.INKS[0]}" }},
    {{ text = "{deck.BACK_TITLE}", box = [6, 9, 51, 7], size = 11 }},
    {{ art = "0.svg" }},
]
"""


def _element(mark: deck.Mark) -> str:
    form, x, y, size, ink, _ = mark
    if form == "disc":
        return f'<circle cx="{x:.2f}" cy="{y:.2f}" r="{size:.2f}" fill="{ink}"/>'
    if form == "bar":
        place = f'x="{x - size:.2f}" y="{y - size / 2:.2f}"'
        return f'<rect {place} width="{2 * size:.2f}" height="{size:.2f}" fill="{ink}"/>'
    if form == "stroke":
        data = f"M{x - size:.2f} {y - size:.2f}L{x + size:.2f} {y + size:.2f}"
        return f'<path d="{data}" stroke="{ink}" stroke-width="0.35"/>'
    points = " ".join(f"{across:.2f},{down:.2f}" for across, down in mark.corners)
    return f'<polygon points="{points}" fill="{ink}"/>'


def write_spec(folder: Path, cards: int) -> Path:
    folder.mkdir()
    (folder / "game.toml").write_text(_SPEC)
    rows = ["id,name,ink,text"]
    for number in range(cards + 1):
        shapes = "\n".join(map(_element, deck.marks(number)))
        view = f'viewBox="0 0 {deck.WIDTH} {deck.HEIGHT}"'
        (folder / f"{number}.svg").write_text(
            f'<svg xmlns="http://www.w3.org/2000/svg" {view}>{shapes}</svg>'
        )
        ink = deck.INKS[number % len(deck.INKS)]
        rows += [f'{number},{deck.title(number)},{ink},"{deck.wording(number)}"'] if number else []
    (folder / "cards.csv").write_text("\n".join(rows))
    return folder
