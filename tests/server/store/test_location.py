import sys
from pathlib import Path

import pytest

from parlour.server.store.location import locate


def test_the_default_is_in_the_users_data_folder(monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    file = locate(None).file
    assert file.is_relative_to(tmp_path)
    assert file.parts[-2:] == ("parlour", "rooms.sqlite3")


@pytest.mark.parametrize(
    ("url", "file"),
    [
        ("sqlite:///rooms.db", Path.cwd() / "rooms.db"),
        ("sqlite:////srv/my rooms?.db", Path("/srv/my rooms?.db")),
        (" SQLite:///~/rooms.db\n", Path.home() / "rooms.db"),
    ],
)
def test_an_sqlite_url_names_a_file(url, file):
    assert locate(url).file == file


@pytest.mark.parametrize("scheme", ["postgresql", "postgres", "postgresql+psycopg"])
def test_a_postgresql_url_keeps_its_password_out_of_sight(scheme):
    location = locate(f"{scheme}://ann:sw%40rdfish@127.0.0.1:5433/games?sslmode=require")
    assert (location.settings["password"], location.settings["sslmode"]) == ("sw@rdfish", "require")
    assert str(location) == "postgresql://127.0.0.1:5433/games"
    assert "rdfish" not in repr(location)


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("rooms.db", "should be sqlite:///FILE or postgresql://"),
        ("mysql://ann:swordfish@127.0.0.1/games", "should be sqlite:///FILE or postgresql://"),
        ("sqlite://rooms.db", "names a file"),
        ("sqlite:///:memory:", "names a file"),
        ("postgresql://ann:a@swordfish@127.0.0.1/games", "write @ as %40"),
        ("postgresql://ann:a/swordfish@127.0.0.1/games", "write @ as %40"),
        ("postgresql://ann:%swordfish@127.0.0.1/games", "write @ as %40"),
    ],
)
def test_a_bad_url_is_explained_and_never_repeated(url, cause):
    with pytest.raises(ValueError, match=cause) as refusal:
        locate(url)
    assert "swordfish" not in str(refusal.value)


def test_a_missing_driver_is_named_with_the_way_to_get_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(ValueError, match=r"pipx install --force '\.\[postgresql\]'"):
        locate("postgresql:///games")
