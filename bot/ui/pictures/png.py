"""A palette PNG, joined from strips that are compressed apart, so that a strip can serve in many pictures.

Even at its fastest level, Pillow's own `save` would make a click about half as long again.
"""

import struct
from collections.abc import Sequence
from typing import NamedTuple

from isal import isal_zlib
from PIL import Image

_ZLIB_HEADER, _LAST_BLOCK = b"\x78\x01", b"\x03\x00"
_ADLER_MODULUS = 65_521


class Strip(NamedTuple):
    deflated: bytes
    length: int  # Of the rows before they were compressed, as is the checksum.
    checksum: int


def strip_of(image: Image.Image) -> Strip:
    rows = image.crop((-1, 0, image.width, image.height)).tobytes()  # A row begins with 0, for "no filter".
    deflate = isal_zlib.compressobj(level=1, wbits=-isal_zlib.MAX_WBITS)
    # A flush leaves the stream open at a whole byte, where the next strip can follow.
    return Strip(deflate.compress(rows) + deflate.flush(isal_zlib.Z_SYNC_FLUSH), len(rows), isal_zlib.adler32(rows))


def joined(strips: Sequence[Strip], width: int, height: int, palette: bytes) -> bytes:
    pixels = b"".join([_ZLIB_HEADER, *(strip.deflated for strip in strips), _LAST_BLOCK, _checksum(strips)])
    chunks = (
        _chunk(b"IHDR", struct.pack(">II5B", width, height, 8, 3, 0, 0, 0)),  # 8 bits, into a palette.
        _chunk(b"PLTE", palette),
        _chunk(b"IDAT", pixels),
        _chunk(b"IEND", b""),
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(chunks)


def _checksum(strips: Sequence[Strip]) -> bytes:
    """Adler-32 is 1 plus every byte, and the sum of those running totals, so a whole's follows from its parts'."""
    total, sum_of_totals = 1, 0
    for strip in strips:
        its_sum_of_totals, its_total = divmod(strip.checksum, 1 << 16)
        sum_of_totals += its_sum_of_totals + (total - 1) * strip.length
        total += its_total - 1
    return struct.pack(">HH", sum_of_totals % _ADLER_MODULUS, total % _ADLER_MODULUS)


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", isal_zlib.crc32(kind + data))
