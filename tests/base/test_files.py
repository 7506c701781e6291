import os
import stat

import pytest

from twinscribe.base.files import replacing
from twinscribe.cli import main

pytestmark = pytest.mark.skipif(os.name != "posix", reason="Only POSIX files have modes")


@pytest.fixture(autouse=True)
def usual_umask():
    before = os.umask(0o022)
    yield
    os.umask(before)


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


@pytest.mark.parametrize(("private", "expected"), [(True, 0o600), (False, 0o644)])
def test_a_new_file_is_private_from_its_first_byte_if_asked(tmp_path, private, expected):
    with replacing(tmp_path / "new", private=private) as scratch:
        assert mode(scratch) == expected
    assert mode(tmp_path / "new") == expected


@pytest.mark.parametrize("private", [True, False])
@pytest.mark.parametrize("old", [0o600, 0o664])
def test_a_rewrite_keeps_the_mode_and_is_never_more_open(tmp_path, old, private):
    (path := tmp_path / "old").touch()
    path.chmod(old)
    with replacing(path, private=private) as scratch:
        scratch.write_text("new")
        assert mode(scratch) == 0o600
    assert (mode(path), path.read_text()) == (old, "new")


@pytest.mark.parametrize("error", [OSError(28, "No space left on device"), KeyboardInterrupt()])
def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path, error):
    (path := tmp_path / "old").write_text("old")
    with pytest.raises(type(error)), replacing(path):
        raise error
    assert [(each.name, each.read_text()) for each in tmp_path.iterdir()] == [("old", "old")]


def test_a_saved_record_is_private(tmp_path):
    assert main(["demo", "--players", "1", "--seed", "1", "--save", str(tmp_path / "game.json")]) == 0
    assert mode(tmp_path / "game.json") == 0o600
