"""WebKit and Firefox, which Playwright can drive only in builds of its own."""

import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest
from selenium import webdriver

from tests.browser.pages import DESKTOP
from tests.browser.webdriver.window import Window


@contextmanager
def virtual_screen():
    """Gives its display. Xvfb finds a free one, and prints its number once it is ready."""
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            yield f":{int(xvfb.stdout.readline())}"
        finally:
            xvfb.terminate()


@contextmanager
def webkit(home):
    if not (shutil.which("WebKitWebDriver") and shutil.which("Xvfb")):
        pytest.skip("WebKit isn't installed. On Debian, install webkit2gtk-driver and xvfb.")
    with virtual_screen() as display:
        environment = {"PATH": os.environ["PATH"], "HOME": str(home), "DISPLAY": display}
        # With no graphics card, drawing through OpenGL would be most of the run.
        environment |= {
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
            "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1",
        }
        options = webdriver.WebKitGTKOptions()
        options.add_argument("--automation")
        options.add_argument("--enable-webgl=false")
        with webdriver.WebKitGTK(options, webdriver.WebKitGTKService(env=environment)) as driver:
            yield driver


@contextmanager
def firefox(home):
    if not (geckodriver := os.environ.get("PARLOUR_GECKODRIVER")):
        pytest.skip("PARLOUR_GECKODRIVER doesn't name Firefox's driver.")
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    service = webdriver.FirefoxService(geckodriver, env=os.environ | {"HOME": str(home)})
    with webdriver.Firefox(options, service) as driver:
        yield driver


@pytest.fixture(params=[webkit, firefox])
def window(request, tmp_path):
    with request.param(tmp_path) as driver:
        driver.set_window_size(DESKTOP[0], DESKTOP[1] + 200)
        yield Window(driver)
