"""Messages as English sentences, for errors and the terminal. The page has web/src/text."""

from datetime import date
from functools import cache
from pathlib import Path
from typing import Any, Final

from babel.dates import format_date
from babel.lists import format_list
from fluent.runtime import FluentBundle, FluentResource

from parlour.text import Text

CATALOGUE: Final = Path(__file__).parent / "en"

_LOCALE: Final = "en_GB"


def say(text: Text) -> str:
    """Raises LookupError if the catalogue lacks the key, or the message lacks a value."""
    return str(_forms(text)[""])


@cache
def _bundle() -> FluentBundle:
    bundle = FluentBundle([_LOCALE], functions={"DATE": _date}, use_isolating=False)
    for path in sorted(CATALOGUE.rglob("*.ftl")):
        bundle.add_resource(FluentResource(path.read_text(encoding="utf-8")))
    return bundle


def _date(day: str) -> Any:
    """Fluent takes a plain string, though its annotations don't say so."""
    return format_date(date.fromisoformat(day), "long", _LOCALE)


def _forms(value: int | Text | tuple[Text, ...]) -> dict[str, Any]:
    """Each way that a sentence can use the value, by the suffix that it adds to the name."""
    if isinstance(value, str | int):
        return {"": value}
    if isinstance(value, tuple):
        items = [say(item) for item in value]
        return {
            "": format_list(items, "unit-short", _LOCALE),
            "_and": format_list(items, "standard", _LOCALE),
            "_or": format_list(items, "or", _LOCALE),
            "_count": len(items),
        }
    variables = {
        name + suffix: form
        for name, each in value.values.items()
        for suffix, form in _forms(each).items()
    }
    entry, forms = _bundle().get_message(value.key), {}
    patterns = {f"_{name}": pattern for name, pattern in entry.attributes.items()}
    for suffix, pattern in {"": entry.value, **patterns}.items():
        assert pattern is not None
        forms[suffix], errors = _bundle().format_pattern(pattern, variables)
        if errors:
            raise LookupError(f"{value.key}: {errors[0]}")
    return forms
