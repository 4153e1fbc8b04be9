"""The catalogue's languages, for tests that expect their words."""

from functools import cache

from fluent.runtime import FluentBundle, FluentResource

from parlour.text.english import CATALOGUE

TEXT = CATALOGUE.parent
TRANSLATIONS = sorted({path.parts[-3] for path in TEXT.glob("*/*/*.ftl")} - {"en"})


@cache
def _bundle(language):
    bundle = FluentBundle([language], use_isolating=False)
    for path in (TEXT / language).glob("*/*.ftl"):
        bundle.add_resource(FluentResource(path.read_text(encoding="utf-8")))
    return bundle


def words(language, key, **values):
    """For a message that needs no form of another."""
    bundle = _bundle(language)
    text, errors = bundle.format_pattern(bundle.get_message(key).value, values)
    assert errors == []
    return text
