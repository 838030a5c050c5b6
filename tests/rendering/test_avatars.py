from io import BytesIO

import pytest
from PIL import Image

from rendering.avatars import MOST_BYTES, SIZE, initials, portrait
from rendering.scene import Sitter


def magenta(format, size=(128, 128)):
    file = BytesIO()
    Image.new("RGB", size, "#ff00ff").save(file, format)
    return file.getvalue()


@pytest.mark.parametrize("format", ["png", "jpeg", "webp", "gif"])
def test_an_avatar_is_shown(format):
    shown = portrait(Sitter("Ann", magenta(format, (128, 40))), "Ann")
    assert shown.getpixel((SIZE // 2, SIZE // 2)) == pytest.approx((255, 0, 255, 255), abs=6)
    assert shown.getpixel((0, 0))[3] == 0


BAD_AVATARS = {
    "empty": b"",
    "not a picture": b"<html>404</html>",
    "cut short": magenta("png")[:60],
    "too many pixels": magenta("png", (1100, 1100)),
    "too many bytes": magenta("png") + bytes(MOST_BYTES),
    "a format Discord never sends": magenta("tiff"),
}


@pytest.mark.parametrize("fault", BAD_AVATARS)
def test_a_bad_avatar_gives_initials(fault):
    assert portrait(Sitter("Ann", BAD_AVATARS[fault]), "Ann") == portrait(Sitter("Ann"), "Ann")


def test_a_computer_has_a_robot_face_whatever_its_name():
    robot = portrait(Sitter("Ann", computer=True), "Ann")
    assert robot == portrait(Sitter("Bo", computer=True), "Bo")
    assert robot != portrait(Sitter("Ann"), "Ann")


@pytest.mark.parametrize(
    ("name", "letters"), [("mei lin wu", "ML"), ("王小明", "王"), ("_ann_", "A"), ("???", "?")]
)
def test_initials(name, letters):
    assert initials(name) == letters
