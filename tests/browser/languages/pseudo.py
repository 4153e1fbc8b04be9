"""A language that is English with longer words and no plain letter.

Any plain word on a page has then bypassed the catalogue.
"""

import re
from functools import cache
from string import ascii_letters

from fluent.syntax import parse, serialize
from fluent.syntax.visitor import Transformer

STANDS_IN_FOR = "hi"
"""What `Intl` writes in Hindi has no Latin words either."""
NAMES = "Parlour|Ludo Loop|LUDO LOOP|Point Draft Chess"
LETTERS = "áƀçđéƒĝĥíĵķĺḿñóƥǫŕšţúṽŵẋýžÁƁÇĐÉƑĜĤÍĴĶĹḾÑÓƤǪŔŠŢÚṼŴẊÝŽ"

_ACCENTS = str.maketrans(ascii_letters, LETTERS)


def _in_pseudo(found):
    """A third longer, which is about what German and French add to a label."""
    if found["name"]:
        return found[0]
    return (found[0] + found[0][-1].lower() * round(len(found[0]) / 3)).translate(_ACCENTS)


class _Pseudo(Transformer):
    def visit_TextElement(self, node):  # noqa: N802
        node.value = re.sub(f"(?P<name>{NAMES})|[A-Za-z]+", _in_pseudo, node.value)
        return node


@cache
def pseudo(source):
    return serialize(_Pseudo().visit(parse(source)))


def serve_pseudo(context):
    def answer(route):
        english = route.fetch(url=route.request.url.replace(f"/{STANDS_IN_FOR}/", "/en/"))
        route.fulfill(body=pseudo(english.text()))

    context.route(f"**/assets/words-*/{STANDS_IN_FOR}/*", answer)
