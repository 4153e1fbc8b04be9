"""An export's `sitecustomize`, which spares Pyodide's boot the work whose result is known.

tools/bytecode.py compiles it into the standard library. It changes no behaviour.
"""

import gc
import marshal
import zipimport
from typing import Any

GENERATED: dict[str, bytes] = {}
"""The code for each text that `dataclass` writes and compiles. tools/bytecode.py fills it in."""

_load_code = vars(zipimport)["_get_module_code"]
_latest: dict[tuple[object, str], object] = {}


def _load_code_once(importer: object, name: str) -> object:
    """zipimport reads each module twice, the first time only to learn its file's name."""
    if (importer, name) not in _latest:
        _latest.clear()
        _latest[importer, name] = _load_code(importer, name)
    return _latest[importer, name]


def _exec_generated(text: str, *namespaces: Any) -> None:
    exec(marshal.loads(GENERATED[text]) if text in GENERATED else text, *namespaces)


def _install() -> None:
    # Nearly all that a boot makes lasts for ever. web/src/export/worker.ts turns this back on.
    gc.disable()
    vars(zipimport)["_get_module_code"] = _load_code_once
    vars(__import__("dataclasses"))["exec"] = _exec_generated


_install()
