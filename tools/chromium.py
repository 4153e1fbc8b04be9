"""Finds Chromium for the tests and the benchmarks. Run alone, it installs one if need be."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Final

from playwright.sync_api import Browser, BrowserContext, BrowserType, Playwright, sync_playwright

from tools import apt

_SHELL: Final = "chromium-headless-shell"
"""Chromium without its windows. The browser tests take about half as long in it."""
_NAMES: Final = (_SHELL, "chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
_ARGUMENTS: Final = ("--disable-quic",)
_MISSING: Final = "The tests need Chromium: install it, or set PARLOUR_CHROMIUM to its path."
NO_WEBGL: Final = "delete window.WebGL2RenderingContext"
"""A script that leaves a page its flat board, since drawing WebGL in software is slow."""
FAILING_WEBGL: Final = """{
  const getContext = HTMLCanvasElement.prototype.getContext;
  HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    return kind.startsWith("webgl") ? null : getContext.call(this, kind, ...rest);
  };
}"""
"""As where the browser has WebGL, but the GPU is barred."""


def find(chromium: BrowserType) -> str | None:
    if chosen := os.environ.get("PARLOUR_CHROMIUM"):
        return shutil.which(chosen)
    own = chromium.executable_path
    return next(filter(None, map(shutil.which, _NAMES)), own if Path(own).exists() else None)


def launch(playwright: Playwright, *arguments: str) -> Browser:
    path = _path(playwright.chromium)
    return playwright.chromium.launch(executable_path=path, args=[*_ARGUMENTS, *arguments])


def launch_with_profile(chromium: BrowserType, folder: Path) -> BrowserContext:
    path = _path(chromium)
    return chromium.launch_persistent_context(folder, executable_path=path, args=_ARGUMENTS)


def _path(chromium: BrowserType) -> str:
    path = find(chromium)
    if path is None:
        raise RuntimeError(_MISSING)
    return path


def _install(is_missing: bool) -> None:
    if apt.can_install():
        apt.install(_SHELL)
    elif is_missing:
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=False)


if __name__ == "__main__":
    with sync_playwright() as driver:
        if shutil.which(_SHELL) is None and "PARLOUR_CHROMIUM" not in os.environ:
            _install(is_missing=find(driver.chromium) is None)
        if find(driver.chromium) is None:
            sys.exit(_MISSING)
