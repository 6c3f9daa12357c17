"""Headless Chromium, which can reach nothing but this computer."""

import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import sync_playwright

CHROMIUM = next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
)
needs_chromium = pytest.mark.skipif(not CHROMIUM, reason="no Chromium is installed")


@contextmanager
def opened():
    """A page, and the list of its errors, warnings and dialogs."""
    with sync_playwright() as playwright:
        offline = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=[offline])
        page, trouble = browser.new_page(viewport={"width": 1600, "height": 1000}), []
        page.set_default_timeout(60_000)
        for event in ("console", "pageerror"):
            page.on(event, lambda what: trouble.append(what))
        yield page, trouble
