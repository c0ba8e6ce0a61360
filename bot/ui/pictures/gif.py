"""A looping GIF, made a frame at a time. Pillow's own `save` would hold every frame in memory, at 0.5 MB each."""

from PIL import GifImagePlugin, Image, ImageChops

from bot.ui.pictures import canvas

_UNCHANGED = 255  # The transparent entry of the palette, which no picture reaches.
_LEAVE_IN_PLACE = 1
_TRAILER = b";"


class Gif:
    """Its frames are canvas images of one size. Each is stored as what differs from the last."""

    def __init__(self) -> None:
        self._last: Image.Image | None = None
        self._parts: list[bytes] = []

    def add(self, image: Image.Image, milliseconds: int) -> None:
        patch, corner = (image, (0, 0)) if self._last is None else _changes(self._last, image)
        self._parts += GifImagePlugin.getdata(
            patch, corner, duration=milliseconds, transparency=_UNCHANGED, disposal=_LEAVE_IN_PLACE
        )
        self._last = image

    def finish(self) -> bytes:
        assert self._last is not None
        blank = Image.new("P", self._last.size)
        blank.putpalette(canvas.palette().ljust(3 * 256, b"\0"))
        header, _ = GifImagePlugin.getheader(blank, info={"loop": 0})
        return b"".join([*header, *self._parts, _TRAILER])


def _changes(before: Image.Image, after: Image.Image) -> tuple[Image.Image, tuple[int, int]]:
    changed = ImageChops.difference(before, after)
    box = changed.getbbox() or (0, 0, 1, 1)
    patch = after.crop(box)
    patch.paste(_UNCHANGED, mask=changed.crop(box).point([255] + [0] * 255, "1"))
    return patch, box[:2]
