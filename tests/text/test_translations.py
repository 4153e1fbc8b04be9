"""Each language has a line for every key, and uses the values that the English one is given."""

import re
from collections import Counter, defaultdict
from functools import cache

import pytest
from fluent.syntax import ast, parse
from fluent.syntax.visitor import Visitor

from parlour.text.english import CATALOGUE
from tests.text.languages import TEXT, TRANSLATIONS
from tests.text.test_catalogue import used_by_the_source

LIST_FORMS = {"and", "or", "count"}
PLURALS = {"zero", "one", "two", "few", "many", "other"}
LOADED_WITH = {
    "chess-dialogs": {"chess", "dialogs"},
    "chess-later": {"chess", "later"},
    "learn": {"chess", "ladder"},
    "ludo-dialogs": {"ludo", "dialogs"},
    "study": {"chess"},
}
"""The folders that a page has whenever it has another. Every page has `common`."""

each_translation = pytest.mark.parametrize("language", TRANSLATIONS)


class Uses(Visitor):
    """What one message refers to."""

    def __init__(self, entry):
        self.variables, self.messages, self.functions = set(), set(), set()
        self.selectors, self.variants = set(), defaultdict(set)
        self.visit(entry)

    def visit_VariableReference(self, node):  # noqa: N802
        self.variables.add(node.id.name)

    def visit_MessageReference(self, node):  # noqa: N802
        self.messages.add((node.id.name, node.attribute and node.attribute.name))

    def visit_FunctionReference(self, node):  # noqa: N802
        self.functions.add(node.id.name)
        self.visit(node.arguments)

    def visit_SelectExpression(self, node):  # noqa: N802
        if isinstance(node.selector, ast.VariableReference):
            name = node.selector.id.name
            self.selectors.add(name)
            keys = (variant.key for variant in node.variants if not variant.default)
            self.variants[name] |= {key.name for key in keys if isinstance(key, ast.Identifier)}
        else:
            self.visit(node.selector)
        self.visit(node.variants)


class Language:
    def __init__(self, tag):
        files = sorted((TEXT / tag).glob("*/*.ftl"))
        bodies = {path: parse(path.read_text(encoding="utf-8")).body for path in files}
        self.entries = [(path, entry) for path, body in bodies.items() for entry in body]
        found = [(path, each) for path, each in self.entries if isinstance(each, ast.Message)]
        self.keys = [each.id.name for _, each in found]
        self.files = {each.id.name: path.relative_to(TEXT / tag) for path, each in found}
        self.uses = {each.id.name: Uses(each) for _, each in found}
        self.attributes = {each.id.name: {a.id.name for a in each.attributes} for _, each in found}
        self.suffixes = LIST_FORMS.union(*self.attributes.values())

    def reached_from(self, key):
        """Its own uses, and those of every message that it includes."""
        keys = [key]
        for each in keys:
            keys += {name for name, _ in self.uses[each].messages if name in self.uses} - set(keys)
        return [self.uses[each] for each in keys]

    def values(self, key, kind):
        """The names in a message's `variables` or `selectors`, less their suffixes."""
        suffixes = re.compile(f"(_({'|'.join(self.suffixes)}))+$")
        names = (name for uses in self.reached_from(key) for name in getattr(uses, kind))
        return {suffixes.sub("", name) for name in names}

    def all_values(self, key):
        return self.values(key, "variables") | self.values(key, "selectors")


load = cache(Language)
ENGLISH = load("en")
SAID = sorted(set(ENGLISH.keys) & used_by_the_source())


def translated(language):
    return [key for key in SAID if key in load(language).uses]


def test_the_five_translations_are_there():
    assert {"de", "es", "fr", "hi", "pt-BR"} <= set(TRANSLATIONS)


@each_translation
def test_every_file_parses_and_no_key_is_given_twice(language):
    own = load(language)
    unread = (ast.Junk, ast.Term)
    assert [
        (path.name, each.span.start) for path, each in own.entries if type(each) in unread
    ] == []
    assert [key for key, number in Counter(own.keys).items() if number > 1] == []


@each_translation
def test_every_key_is_in_the_file_that_has_it_in_english(language):
    files = load(language).files
    assert {key: ENGLISH.files[key] for key in SAID if files.get(key) != ENGLISH.files[key]} == {}


@each_translation
def test_any_other_key_is_one_that_a_sentence_includes(language):
    own = load(language)
    included = {name for uses in own.uses.values() for name, _ in uses.messages}
    assert set(own.keys) - set(SAID) - included == set()


@each_translation
def test_a_sentence_shows_the_values_that_english_does_and_needs_no_other(language):
    own, faults = load(language), {}
    for key in translated(language):
        lacking = ENGLISH.values(key, "variables") - own.all_values(key)
        unknown = own.all_values(key) - ENGLISH.all_values(key)
        if lacking or unknown:
            faults[key] = {"lacking": lacking, "unknown": unknown}
    assert faults == {}


@each_translation
def test_a_selector_names_only_choices_that_the_source_gives(language):
    own = load(language)
    english = "\n".join(path.read_text(encoding="utf-8") for path in CATALOGUE.rglob("*.ftl"))
    known = PLURALS | set(re.findall(r"^ +\*?\[([a-z-]+)\]", english, re.MULTILINE))
    unknown = {
        key: names - known
        for key, uses in own.uses.items()
        for variable, names in uses.variants.items()
        if variable.rpartition("_")[2] not in own.suffixes and names - known
    }
    assert unknown == {}


@pytest.mark.parametrize("language", ["en", *TRANSLATIONS])
def test_what_a_sentence_includes_is_loaded_with_it(language):
    own, faults = load(language), []
    for key, uses in own.uses.items():
        folder = own.files[key].parent.name
        loaded = {"common", folder, *LOADED_WITH.get(folder, ())}
        for name, attribute in uses.messages:
            is_there = name in own.files and own.files[name].parent.name in loaded
            if not is_there or (attribute and attribute not in own.attributes[name]):
                faults.append((key, name, attribute))
        faults += [(key, name) for name in uses.functions - {"CAP", "DATE", "NUMBER"}]
    assert faults == []


@each_translation
def test_every_piece_has_every_form_of_its_name(language):
    own = load(language)
    kinds = [key for key in SAID if "lower" in ENGLISH.attributes[key] and key.startswith("kind-")]
    forms = set().union(*(own.attributes[key] for key in kinds))
    assert len(kinds) > 35
    assert {key: forms - own.attributes[key] for key in kinds if forms - own.attributes[key]} == {}
