import numpy as np
import pytest
from builders import texture, write
from PIL import Image, ImageOps

from fissura.errors import DamagedFileError
from fissura.media import images
from fissura.media.images import encode_image, read_header, read_image, read_thumbnail


@pytest.mark.parametrize("suffix", [".jpg", ".png", ".tif"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_exif_orientation_is_applied_as_pillow_applies_it(tmp_path, orientation, suffix):
    exif = Image.Exif()
    exif[274] = orientation
    file = write(tmp_path / f"a{suffix}", texture(0), exif=exif)
    expected = ImageOps.exif_transpose(Image.open(file))
    assert np.array_equal(read_image(file), expected)
    assert read_header(file).size == expected.size


@pytest.mark.parametrize("mode", ["RGB", "RGBA", "P", "CMYK"])
def test_every_mode_becomes_rgb_in_that_order(tmp_path, mode):
    red = Image.new("RGB", (4, 3), (255, 0, 0)).convert(mode)
    assert read_image(write(tmp_path / "Риф [1].TIF", red))[0, 0].tolist() == [255, 0, 0]


@pytest.mark.parametrize(("peak", "half"), [(4095, 2048), (65535, 32768)])
def test_deep_pixels_are_scaled_by_their_bit_depth(tmp_path, peak, half):
    file = write(tmp_path / "a.png", np.array([[0, half, peak]], np.uint16))
    assert read_image(file)[0, :, 0].tolist() == [0, 128, 255]


@pytest.mark.parametrize("suffix", [".jpg", ".png"])
@pytest.mark.parametrize("reader", [read_image, lambda content: read_thumbnail(content, 32)])
def test_half_a_file_is_damaged(reader, suffix):
    content = encode_image(texture(0, (640, 480)), suffix)
    with pytest.raises(DamagedFileError):
        reader(content[: len(content) // 2])


def test_a_jpeg_with_a_stretch_missing_is_damaged_and_a_padded_one_is_not():
    content = encode_image(texture(0, (640, 480)), ".jpg")
    with pytest.raises(DamagedFileError):
        read_thumbnail(content[:3000] + content[9000:], 32)
    padded = content[:-2] + bytes(40) + content[-2:] + b"trailer"
    assert read_thumbnail(padded, 32) == pytest.approx(
        read_thumbnail(content, 32).astype(int), abs=3
    )


def test_too_many_pixels_are_refused_from_the_header(monkeypatch):
    monkeypatch.setattr(images, "MAX_PIXELS", 1000)
    with pytest.raises(DamagedFileError, match="64x48 is past the limit"):
        read_header(encode_image(texture(0), ".png"))


def test_png_keeps_pixels_and_channel_order():
    assert np.array_equal(read_image(encode_image(texture(1), ".png")), texture(1))
