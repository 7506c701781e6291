"""`twinscribe reference`."""

import shutil
from unittest.mock import patch

import pytest

from tests.packs.writing import ROOT, SMALL
from tests.reference.reading import reference
from twinscribe.cli import main
from twinscribe.reference import pages
from twinscribe.reference.examples import SCRIPTS


def write(folder, pack=SMALL):
    with patch.object(pages, "reference", reference):
        return main(["reference", "--pack", str(pack), str(folder)])


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture(scope="module")
def first(tmp_path_factory):
    folder = tmp_path_factory.mktemp("first") / "mes règles" / "new"
    assert write(folder) == 0
    return folder


@pytest.fixture
def folder(first, tmp_path):
    return shutil.copytree(first, tmp_path / "rules")


@pytest.mark.slow
def test_it_writes_the_packs_reference_as_markdown_and_svg(first):
    assert {path.suffix for path in contents(first)} == {".md", ".svg", ".html"}  # The player aid is HTML.
    assert "Pocket Frontier" in (first / "index.md").read_text(encoding="utf-8")
    assert "This pack has no example of it" in (first / "warfare.md").read_text(encoding="utf-8")


@pytest.mark.slow
def test_writing_again_replaces_only_its_own_files(folder, tmp_path):
    (folder / "notes.md").write_text("Mine")
    (folder / "pictures" / "mine.svg").write_bytes(b"\xff")
    shutil.copy(folder / "setup.md", folder / "setup-copy.md")
    side = next((folder / "pictures").glob("side-*.svg"))
    side.write_bytes(side.read_bytes().replace(b"<title>", b"<title>My ", 1))
    names = {"notes.md", "mine.svg", "setup-copy.md", side.name}
    own = {path: data for path, data in contents(folder).items() if path.name in names}
    del own["fr" / side.relative_to(folder)]

    tiny = ROOT / "tests" / "packs" / "tiny"
    assert write(folder, tiny) == write(tmp_path / "fresh", tiny) == 0
    assert contents(folder) == contents(tmp_path / "fresh") | own


@pytest.mark.parametrize("change", [lambda _: b"Mine", lambda old: old + b"More", lambda old: b"My " + old])
@pytest.mark.slow
def test_a_page_that_was_written_or_edited_stops_it(folder, capsys, change):
    page = folder / "industry.md"
    page.write_bytes(change(page.read_bytes()))
    (folder / "index.md").unlink()
    before = contents(folder)
    assert write(folder) == 1
    assert "industry.md" in capsys.readouterr().err
    assert contents(folder) == before


def test_a_link_is_not_written_through(tmp_path):
    (tmp_path / "index.md").symlink_to(tmp_path / "elsewhere.md")
    assert write(tmp_path) == 1
    assert [path.name for path in tmp_path.iterdir()] == ["index.md"]


@pytest.mark.parametrize(("file", "target"), [("pictures", "."), ("rules", "rules")])
def test_a_file_where_a_folder_should_be_stops_it(tmp_path, capsys, file, target):
    (tmp_path / file).write_text("Mine")
    assert write(tmp_path / target) == 1
    assert f"{file} is not a folder" in capsys.readouterr().err
    assert list(contents(tmp_path).values()) == [b"Mine"]


def test_a_missing_pack_or_a_wrong_example_writes_nothing(tmp_path, capsys, monkeypatch):
    assert write(tmp_path / "rules", tmp_path / "no-pack") == 1
    assert "no-pack" in capsys.readouterr().err
    monkeypatch.setitem(SCRIPTS, "round.reveal", lambda t: t.expect("Ada has won.", t.state.is_over))
    assert main(["reference", str(tmp_path / "rules")]) == 1
    assert "round.reveal is wrong" in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []


def test_a_pack_is_not_taken_for_the_folder_to_write(tmp_path, capsys):
    (tmp_path / "pack.toml").write_text("my work")
    assert main(["reference", str(tmp_path)]) == 1
    assert ("use --pack" in capsys.readouterr().err, len(contents(tmp_path))) == (True, 1)
