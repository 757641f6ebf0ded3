"""A real Chromium on the real server."""

import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.service.page.visitor import Visitor

NO_BACKGROUND_TRAFFIC = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]


# Playwright runs an event loop in this thread while it lasts, so it must end before the tests that follow.
@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium")
    if chromium is None:
        give_up = pytest.fail if os.environ.get("CLUEWORK_REQUIRE_BROWSER") == "1" else pytest.skip
        give_up("the page's tests need `chromium` on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=NO_BACKGROUND_TRAFFIC)


@pytest.fixture(scope="module")
def tab(browser, server_url):
    """One tab serves a whole module, since loading the page again is much quicker than opening another."""
    page = browser.new_page(base_url=server_url, permissions=["clipboard-read", "clipboard-write"])
    page.set_default_timeout(20_000)
    faults = []
    page.on("pageerror", lambda error: faults.append(error.stack))
    page.on("console", lambda message: "Content Security Policy" in message.text and faults.append(message.text))
    page.on("request", lambda request: request.url.startswith(f"{server_url}/") or faults.append(request.url))
    return page, faults


@pytest.fixture
def visitor(tab):
    """The page, freshly loaded. It must raise nothing, keep to its policy, and ask no other host for anything."""
    page, faults = tab
    faults.clear()
    page.set_viewport_size({"width": 1280, "height": 1400})
    if page.url != "about:blank":
        page.wait_for_selector("body:not(.busy)")
        page.evaluate("sessionStorage.clear()")
    page.goto("/")
    yield Visitor(page)
    page.unroute_all()
    assert faults == []
