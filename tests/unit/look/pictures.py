"""Pictures to try a look with."""

import io

from PIL import Image


def saved(picture, kind="PNG", **options):
    file = io.BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()


def opened(data):
    return Image.open(io.BytesIO(data))


def plain(colour, size=(60, 40)):
    return saved(Image.new("RGB", size, colour))


def cut_out(colour):
    """A frame of that colour, with a clear middle and a clear margin."""
    picture = Image.new("RGBA", (300, 200))
    picture.paste(colour, (50, 50, 250, 150))
    picture.paste((0, 0, 0, 0), (80, 70, 220, 130))
    return saved(picture)


def dressed(season):
    season.set_look(theme="Forest", accent="#55d8f5", logo=plain("lime"), background=plain("blue"))
    return season.look
