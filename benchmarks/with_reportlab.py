"""The baseline: the plain deck in ordinary reportlab calls. Takes the PDF's name."""

import sys

from reportlab.lib.colors import HexColor
from reportlab.lib.pagesizes import A4
from reportlab.lib.units import mm
from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from benchmarks import plain_deck as deck

HEIGHT = deck.HEIGHT * mm
BACK_MARKS = deck.marks(0)
COLOURS = {ink: HexColor(ink) for ink in deck.INKS}


def draw_mark(canvas: Canvas, mark: deck.Mark) -> None:
    x, y, size = mark.x * mm, HEIGHT - mark.y * mm, mark.size * mm
    canvas.setFillColor(COLOURS[mark.ink])
    if mark.form == "disc":
        canvas.circle(x, y, size, stroke=0, fill=1)
    elif mark.form == "bar":
        canvas.rect(x - size, y - size / 2, 2 * size, size, stroke=0, fill=1)
    elif mark.form == "stroke":
        canvas.line(x - size, y + size, x + size, y - size)
    else:
        path = canvas.beginPath()
        for index, (across, down) in enumerate(mark.corners):
            (path.lineTo if index else path.moveTo)(across * mm, HEIGHT - down * mm)
        path.close()
        canvas.drawPath(path, stroke=0, fill=1)


def draw_face(canvas: Canvas, number: int) -> None:
    canvas.setStrokeColor(COLOURS[deck.INKS[number % len(deck.INKS)]])
    canvas.roundRect(*(length * mm for length in deck.FRAME), 3 * mm)
    canvas.setFont("Vera", 11)
    canvas.drawCentredString(
        deck.WIDTH * mm / 2, 74 * mm, deck.title(number) if number else deck.BACK_TITLE
    )
    if number:
        canvas.setFont("Vera", 8)
        canvas.drawString(5 * mm, 80 * mm, str(number))
        text = canvas.beginText(6 * mm, 18 * mm)
        text.textLines(simpleSplit(deck.wording(number), "Vera", 8, 51 * mm))
        canvas.drawText(text)
    for mark in deck.marks(number) if number else BACK_MARKS:
        draw_mark(canvas, mark)


def main(file: str) -> None:
    registerFont(TTFont("Vera", "Vera.ttf"))
    canvas = Canvas(file, A4)
    for first in range(1, deck.CARDS + 1, 9):
        for is_back in (False, True):
            for number in range(first, min(first + 9, deck.CARDS + 1)):
                row, column = divmod(number - first, 3)
                left = 10.5 + deck.WIDTH * (2 - column if is_back else column)
                canvas.saveState()
                canvas.translate(left * mm, (16.5 + deck.HEIGHT * (2 - row)) * mm)
                draw_face(canvas, 0 if is_back else number)
                canvas.restoreState()
            canvas.showPage()
    canvas.save()


if __name__ == "__main__":
    main(sys.argv[1])
