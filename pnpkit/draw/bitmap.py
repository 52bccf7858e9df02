"""Read PNG and JPEG art."""

import io
import warnings

from PIL import Image, ImageOps

from pnpkit.draw.art import Art
from pnpkit.draw.geometry import Box
from pnpkit.draw.scene import Bitmap
from pnpkit.faults import Fault, UnreadableError

MOST_PIXELS = 50_000_000
_ORIENTATION_TAG = 0x0112


def read_bitmap(data: bytes, name: str) -> Art:
    too_large = Fault(f"has more than {MOST_PIXELS:,} pixels", "Scale it down.", name)
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=["PNG", "JPEG"])
        if image.width * image.height > MOST_PIXELS:
            raise UnreadableError(too_large)
        image.load()
    except Image.DecompressionBombError:
        raise UnreadableError(too_large) from None
    except (OSError, ValueError, SyntaxError):
        mend = "Art is an SVG, PNG or JPEG file. Export the picture again as one of these."
        raise UnreadableError(Fault("is not a readable picture", mend, name)) from None
    jpeg = image.format != "PNG"
    upright = image.getexif().get(_ORIENTATION_TAG, 1) == 1
    if upright and image.mode in ("RGB", "RGBA", "L") and "transparency" not in image.info:
        bitmap = Bitmap(data, "image/jpeg" if jpeg else "image/png", *image.size)
    else:
        # Phones store photos on their side, and viewers disagree on CMYK and palettes.
        bitmap = encode(ImageOps.exif_transpose(image), jpeg)
    return Art(Box(0, 0, bitmap.width, bitmap.height), [bitmap])


def encode(image: Image.Image, jpeg: bool) -> Bitmap:
    if image.mode.startswith("I"):
        image = image.point(lambda value: value / 257).convert("L")
    file = io.BytesIO()
    image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    image.save(file, "JPEG" if jpeg else "PNG", quality=95)
    return Bitmap(file.getvalue(), "image/jpeg" if jpeg else "image/png", *image.size)
