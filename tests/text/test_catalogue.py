"""The catalogue holds every key that the source uses, and no more."""

import ast
import re
from collections import Counter
from functools import cache

from fluent.syntax import FluentSerializer, parse
from fluent.syntax import ast as fluent

from parlour.text.english import CATALOGUE
from tests.text import built_keys
from tests.text.built_keys import python_nodes
from tools.client import ROOT

FILES = {path: path.read_text(encoding="utf-8") for path in sorted(CATALOGUE.rglob("*.ftl"))}
ENTRIES = [entry for text in FILES.values() for entry in parse(text).body]
MESSAGES = [entry for entry in ENTRIES if isinstance(entry, fluent.Message)]
KEYS = [entry.id.name for entry in MESSAGES]
SOURCES = {
    entry.id.name: FluentSerializer().serialize_entry(
        fluent.Message(entry.id, entry.value, entry.attributes)
    )
    for entry in MESSAGES
}
TYPESCRIPT = "\n".join(path.read_text(encoding="utf-8") for path in ROOT.glob("web/src/**/*.ts*"))


def python_messages():
    """Each `Message("key", ...)`."""
    calls = (node for node in python_nodes() if isinstance(node, ast.Call) and node.args)
    return [
        call
        for call in calls
        if getattr(call.func, "id", "") == "Message" and isinstance(call.args[0], ast.Constant)
    ]


def families():
    """A pattern for each key that is built, such as f"kind-{key}"."""
    built = [
        "".join(part.value if type(part) is ast.Constant else "{}" for part in node.values)
        for node in python_nodes()
        if isinstance(node, ast.JoinedStr)
    ]
    built += [
        re.sub(r"\$\{.*?\}", "{}", key)
        for key in re.findall(r"\b(?:message|t)\(`(.*?)`", TYPESCRIPT)
    ]
    keys = (key for key in built if re.fullmatch(r"[a-z]+-[a-z{}-]+", key))
    return {re.compile(key.replace("{}", "[a-z0-9-]+")) for key in keys}


@cache
def used_by_the_source():
    """Every string that may be a key."""
    strings = {node.value for node in python_nodes() if isinstance(node, ast.Constant)}
    return strings | set(re.findall(r'"([a-z0-9-]+)"', TYPESCRIPT)) | built_keys.every_key()


def variables_of(key):
    return set(re.findall(r"\$(\w+)", SOURCES[key]))


def test_every_file_parses_and_no_key_is_given_twice():
    assert [entry.content for entry in ENTRIES if isinstance(entry, fluent.Junk)] == []
    assert [key for key, number in Counter(KEYS).items() if number > 1] == []


def test_no_key_is_missing():
    used = {call.args[0].value for call in python_messages()}
    used |= set(re.findall(r'\b(?:message|t)\(\s*"([^"]+)"', TYPESCRIPT))
    assert len(used) > 100
    assert used - set(KEYS) == set()


def test_no_key_is_unused():
    strings = used_by_the_source() | set(
        re.findall(r"\{ ([a-z0-9-]+)[. ]", "\n".join(FILES.values()))
    )
    assert set(KEYS) - strings == set()


def test_no_built_key_is_missing():
    assert built_keys.every_key() - set(KEYS) == set()


def test_every_family_of_built_keys_is_listed():
    listed = built_keys.every_key()
    assert [family for family in families() if not any(map(family.fullmatch, listed))] == []


def test_kinds_and_abilities_have_the_attributes_that_sentences_use():
    given = {(entry.id.name, each.id.name) for entry in MESSAGES for each in entry.attributes}
    assert built_keys.attributes() - given == set()


def test_every_message_is_given_the_values_that_its_sentence_needs():
    lacking = []
    for call in python_messages():
        key, given = call.args[0].value, [keyword.arg for keyword in call.keywords]
        if key in KEYS and None not in given:
            needed = (name for name in variables_of(key) if name not in given)
            lacking += [(key, name) for name in needed if name.rpartition("_")[0] not in given]
    assert lacking == []


USERS = {
    "home": "home/|rooms/",
    "ladder": "home/|chess/activities/",
    "learn": "chess/activities/",
    "study": "chess/study/",
    "splash": "export/",
    "rooms": "rooms/|chess/rooms/|ludo/(Lobby|room)",
    "dialogs": "shell/|rooms/|chess/modals/|ludo/options/",
    "chess-dialogs": "chess/modals/",
    "ludo-dialogs": "ludo/options/",
    "chess": "chess/",
    "chess-later": "chess/",
    "ludo": "ludo/",
}
"""The parts of the client that can count on each folder's being loaded. All have the others."""


def test_the_client_says_a_key_only_where_its_folder_is_loaded():
    folders = {
        key: path.parent.name
        for path, text in FILES.items()
        for key in re.findall(r"^([a-z][\w-]*) =", text, re.MULTILINE)
    }
    client = ROOT / "web" / "src"
    strays = [
        (path.name, key)
        for path in client.rglob("*.ts*")
        if path.parent.name != "generated"
        for key in re.findall(r'"([a-z]+-[a-z0-9-]+)"', path.read_text(encoding="utf-8"))
        if not re.match(USERS.get(folders.get(key), ""), path.relative_to(client).as_posix())
    ]
    assert strays == []
