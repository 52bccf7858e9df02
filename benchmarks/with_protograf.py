"""The plain deck in protograf, which runs in an environment of its own. Takes the PDF's name."""

import sys
from pathlib import Path

import protograf as pg

from benchmarks import plain_deck as deck


def shape(mark: deck.Mark) -> object:
    x, y, size = mark.x, mark.y, mark.size
    if mark.form == "disc":
        return pg.circle(cx=x, cy=y, radius=size, fill=mark.ink, stroke=None)
    if mark.form == "bar":
        return pg.rectangle(cx=x, cy=y, width=2 * size, height=size, fill=mark.ink, stroke=None)
    if mark.form == "stroke":
        return pg.line(x=x - size, y=y - size, x1=x + size, y1=y + size, stroke=mark.ink)
    return pg.polygon(cx=x, cy=y, radius=size, sides=mark.sides, fill=mark.ink, stroke=None)


def face(number: int) -> list[object]:
    x, y, width, height = deck.FRAME
    ink = deck.INKS[number % len(deck.INKS)]
    title = deck.title(number) if number else deck.BACK_TITLE
    parts = [
        pg.rectangle(x=x, y=y, width=width, height=height, rounding=3, stroke=ink, fill=None),
        pg.text(text=title, x=deck.WIDTH / 2, y=14, font_size=11),
    ]
    if number:
        parts.append(pg.text(text=str(number), x=5, y=8, font_size=8, align="left"))
        parts.append(
            pg.text(
                text=deck.wording(number), x=6, y=67, width=51, height=16, wrap=True, font_size=8
            )
        )
    return [*parts, *map(shape, deck.marks(number))]


def main(file: Path) -> None:
    sys.argv = sys.argv[:1]  # protograf reads the command line for itself.
    pg.Create(filename=file.name, paper="A4", units="mm", margin=10)
    pg.Deck(cards=deck.CARDS, width=deck.WIDTH, height=deck.HEIGHT)
    for number in range(1, deck.CARDS + 1):
        pg.Card(str(number), *face(number))
    pg.CardBack("all", *face(0))
    pg.Save(directory=str(file.parent))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
