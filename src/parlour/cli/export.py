"""`parlour export`."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import typer

from parlour.cli.failure import fail
from parlour.export import assets, file, site

app = typer.Typer(help="Write the games out, to be played with no server.", no_args_is_help=True)


@app.command("html")
def export_html(path: Annotated[Path, typer.Argument(metavar="FILE")]) -> None:
    """Write one HTML file that holds both games."""
    _export(file.write, path, "Open it in a browser.")


@app.command("site")
def export_site(folder: Annotated[Path, typer.Argument(metavar="DIR")]) -> None:
    """Write a static site that can be installed, and played offline."""
    _export(site.write, folder, "Put it on any file server.")


def _export(write: Callable[[Path], int], path: Path, advice: str) -> None:
    if not assets.BUILT.exists():
        fail("the client isn't built. Run `make client` in the checkout.")
    try:
        size = write(path)
    except OSError as error:
        fail(f"can't write {path}: {error.strerror or error}.")
    print(f"Wrote {path} ({size / 1e6:.1f} MB). {advice}")
