"""The browser fixture of the HTML report's tests."""

import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import sync_playwright

CHROMIUM_FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
# Playwright's profile already disables updates and telemetry uploads. These disable the remaining background requests.
FIREFOX_PREFERENCES = {
    "browser.region.network.url": "",
    "dom.push.connection.enabled": False,
    "network.captive-portal-service.enabled": False,
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "toolkit.telemetry.unified": False,
}
# By executable: the browser type and its launch options. `moz-firefox` drives a stock build over WebDriver BiDi.
BROWSERS = {
    "chromium": ("chromium", {"args": CHROMIUM_FLAGS}),
    "firefox-esr": ("firefox", {"channel": "moz-firefox", "firefox_user_prefs": FIREFOX_PREFERENCES}),
}


@pytest.fixture(params=BROWSERS)
def browse(request, tmp_path):
    """Return a context manager that opens a page in a browser, and fails on a script error, CSP violation or request.

    Playwright occupies the thread's event loop, so replay before the block or after it.
    """
    if not (executable := shutil.which(request.param)):
        pytest.skip(f"needs `{request.param}` on the PATH")
    browser_type, launch_options = BROWSERS[request.param]

    @contextmanager
    def open_page(path, fragment="", **options):
        with sync_playwright() as playwright:
            browser = playwright[browser_type].launch(
                executable_path=executable, downloads_path=tmp_path / "downloads", **launch_options
            )
            page, errors = browser.new_page(**options), []
            page.set_default_timeout(15_000)
            page.on("pageerror", lambda error: errors.append(error))
            page.on("console", lambda message: message.type == "error" and errors.append(message.text))
            page.on("request", lambda request: request.url.startswith("http") and errors.append(request.url))
            page.goto(path.as_uri() + fragment)
            try:
                yield page
            finally:
                assert errors == []

    return open_page
