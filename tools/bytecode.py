"""Compiles what an export imports. It runs under Pyodide, since bytecode suits one Python only.

Compiling these modules would be most of a boot. web/pyodide.mjs starts it, with the checkout at
/checkout.
"""

import importlib.util
import marshal
import shutil
import sys
import zipfile
from pathlib import Path
from typing import Final, get_args

_OUTPUT: Final = Path("/checkout/build/export")
_UNUSED: Final = {
    *("_markupbase", "_pydatetime", "_pyio", "_pyrepl", "argparse", "bdb", "cProfile", "cmd"),
    *("compileall", "configparser", "csv", "ctypes", "dbm", "difflib", "doctest", "email"),
    *("fileinput", "ftplib", "gettext", "html", "http", "imaplib", "ipaddress", "mailbox"),
    *("mimetypes", "modulefinder", "multiprocessing", "optparse", "pdb", "pickletools"),
    *("plistlib", "poplib", "profile", "pstats", "pydoc", "smtplib", "socketserver", "sqlite3"),
    *("tarfile", "timeit", "trace", "unittest", "urllib", "wave", "wsgiref", "xml", "xmlrpc"),
}
"""The big modules that no game could want. One that is imported after all is kept."""
_UNUSED_PARTS: Final = (
    *("asyncio/", "concurrent/", "importlib/metadata/", "logging/"),
    *("pyodide/console", "pyodide/http/"),
)
"""Pyodide imports some of these packages as it boots, and nothing imports the rest."""
_CODECS: Final = ("ascii", "cp437", "latin_1", "raw_unicode_escape", "unicode_escape", "utf_")
"""How the names of those that a saved file, a zip or a pickle may need begin."""
_UNCHECKED: Final = (0b01).to_bytes(4, "little")
"""The flags of a .pyc that needs no source beside it (PEP 552)."""


def main() -> None:
    (wheel,) = (_OUTPUT / "wheel").glob("*.whl")
    shutil.unpack_archive(wheel, "/packages", "zip")
    sys.path[:0] = "/checkout/src", "/packages"
    from parlour import worker
    from parlour.export import assets
    from parlour.protocol.messages import GameName

    for game in get_args(GameName):
        hello = f'{{"type": "hello", "build": "", "game": "{game}"}}'
        worker.WorkerBackend(build="").receive(hello)
    # A player who is on the Ladder needs these for the first screen, or for the next.
    for name in ("tomllib", "parlour.local.chess.temporary_games"):
        importlib.import_module(name)
    imported = {getattr(module, "__file__", None) for module in list(sys.modules.values())}

    own = {
        assets.bytecode_name(name, source): _compile(name, source, optimize=0)
        for name, source in assets.sources().items()
        if f"/checkout/src/{name}" in imported
    }
    (_OUTPUT / "bytecode.zip").write_bytes(assets.archive(own))
    (_OUTPUT / "msgspec.zip").write_bytes(assets.archive(_compiled_wheel(wheel)))
    (_OUTPUT / "python_stdlib.zip").write_bytes(assets.archive(_standard_library(imported)))


def _compiled_wheel(path: Path) -> dict[str, bytes]:
    """Its extension module, and its Python as bytecode alone."""
    with zipfile.ZipFile(path) as wheel:
        files = {name: wheel.read(name) for name in wheel.namelist()}
    return {name: data for name, data in files.items() if name.endswith(".so")} | {
        f"{name}c": _compile(name, source, optimize=2)
        for name, source in files.items()
        if name.endswith(".py")
    }


def _standard_library(imported: set[str | None]) -> dict[str, bytes]:
    """What is imported, as bytecode alone, and the sources of whatever else might be."""
    (path,) = (entry for entry in sys.path if entry.endswith(".zip"))
    with zipfile.ZipFile(path) as stock:
        sources = {name: stock.read(name) for name in stock.namelist() if name.endswith(".py")}
    used = {name for name in sources if f"{path}/{name}" in imported}
    unused = _UNUSED - set(map(_package, used))
    files = {f"{name}c": _compile(name, sources.pop(name), optimize=2) for name in used}
    kept = (name for name in sources if _package(name) not in unused and not _is_spare(name))
    return files | {name: sources[name] for name in kept}


def _is_spare(name: str) -> bool:
    folder, _, module = name.partition("/")
    is_spare_codec = folder == "encodings" and not module.startswith(_CODECS)
    return is_spare_codec or name.startswith(_UNUSED_PARTS)


def _package(name: str) -> str:
    return name.partition("/")[0].removesuffix(".py")


def _compile(name: str, source: bytes, optimize: int) -> bytes:
    code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    header = importlib.util.MAGIC_NUMBER + _UNCHECKED
    return header + importlib.util.source_hash(source) + marshal.dumps(code)


if __name__ == "__main__":
    main()
