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
def context(browser, server_url):
    opened = browser.new_context(base_url=server_url, permissions=["clipboard-read", "clipboard-write"])
    opened.set_default_timeout(20_000)
    return opened


@pytest.fixture
def visitor(context, server_url):
    """The page, freshly loaded. It must raise nothing, keep to its policy, and ask no other host for anything."""
    page = context.new_page()
    faults = []
    page.on("pageerror", lambda error: faults.append(error.stack))
    page.on("console", lambda message: "Content Security Policy" in message.text and faults.append(message.text))
    page.on("request", lambda request: request.url.startswith(f"{server_url}/") or faults.append(request.url))
    page.goto("/")
    yield Visitor(page)
    page.close()
    assert faults == []
