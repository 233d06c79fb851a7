"""A guest with a phone: the page in the system's Chromium, driven as a person would."""

import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.service import until

# The build without a window comes first, because it opens a page in half the time.
_PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser")
CHROMIUM = next(filter(None, map(shutil.which, _PROGRAMS)), None)
NO_CHROMIUM = "The guests' page is not tested, because Chromium is not installed."
PHONE = (360, 640)
SIZES = [PHONE, (640, 340), (1280, 800)]
# Only a failing test waits this long.
TIMEOUT_MS = 30_000

# No name resolves, so that the browser can reach nothing but loopback.
_ARGUMENTS = ["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
# Shortens animations and pauses. The longer timers are deadlines, and a busy machine gets more.
_HURRY = """{
    const wait = setTimeout;
    window.setTimeout = (action, delay) => wait(action, delay <= 3500 ? delay / 50 : delay * 5);
}"""


class Guest:
    """One page.

    Attributes:
        page: Playwright's page.
        errors: The uncaught exceptions, and what the content security policy has blocked.
    """

    def __init__(self, page):
        self.page = page
        self.errors = []
        page.on("pageerror", lambda error: self.errors.append(error.stack))
        page.on("console", self._note)

    @property
    def version(self):
        """The version on screen."""
        return int(self.page.locator("body[data-version]").get_attribute("data-version"))

    @property
    def headline(self):
        """The text at the top."""
        return self.page.locator("h1").inner_text()

    @property
    def commands(self):
        """The commands that have a button."""
        buttons = self.page.locator("[data-command]")
        return buttons.evaluate_all("all => all.map(one => one.dataset.command)")

    def wait_for(self, version=None):
        """Wait until the page is in touch, takes input, and shows this version, if one is given."""
        wanted = "" if version is None else f'[data-version="{version}"]'
        self.wait_until(f'[data-link="connected"][data-ready="true"]{wanted}')
        return self

    def wait_until(self, condition):
        """Wait until the body meets a selector, such as ``[data-link="offline"]``."""
        self.page.wait_for_selector(f"body{condition}", state="attached")

    def tap(self, command):
        """Tap a command's button, and wait for nothing."""
        self.page.locator(f'[data-command="{command}"]').tap()

    def play(self, version, command):
        """Tap a command at a version, unless it is forced and so sent by the page itself.

        It returns once the page has left that version.
        """
        left = f':not([data-version="{version}"])'
        until(lambda: self.version >= version)
        self.wait_until(f':is([data-ready="true"], {left})')
        if self.page.locator(f'body[data-version="{version}"]:not([data-forced])').count():
            self.tap(command)
        self.wait_until(left)

    def close(self):
        """Put the phone away."""
        self.page.context.close()

    def _note(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)


class Browser:
    """Gives each guest a phone of their own."""

    def __init__(self, chromium):
        self._chromium = chromium
        self._guests = []

    def phone(self, size=PHONE, language="en", hurried=True, **options):
        """Return a guest with an empty page. Further options are those of Playwright's contexts."""
        options = {"has_touch": True, "reduced_motion": "reduce" if hurried else None} | options
        viewport = {"width": size[0], "height": size[1]}
        context = self._chromium.new_context(viewport=viewport, locale=language, **options)
        context.set_default_timeout(TIMEOUT_MS)
        if hurried:
            context.add_init_script(_HURRY)
        self._guests.append(Guest(context.new_page()))
        return self._guests[-1]

    def open(self, url, **options):
        """Return a guest who has opened a link and sees its match."""
        guest = self.phone(**options)
        guest.page.goto(url)
        guest.wait_until('[data-link="connected"][data-version]')
        return guest

    def visit(self, host, token, **options):
        """Return a guest who has opened a token's page at a service on loopback."""
        return self.open(link(host, token), **options)

    def clear(self):
        """Close all pages, and fail if any has met an error."""
        guests, self._guests = self._guests, []
        for guest in guests:
            guest.close()
        assert [error for guest in guests for error in guest.errors] == []


def link(host, token):
    """Return the address of a token's page at a service on loopback."""
    return f"http://127.0.0.1:{host.port}/t/{token}"


@contextmanager
def browsing():
    """Yield a browser, or skip the test without one. Meanwhile this thread cannot run asyncio."""
    if CHROMIUM is None:
        pytest.skip(NO_CHROMIUM)
    expect.set_options(timeout=TIMEOUT_MS)
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=CHROMIUM, args=_ARGUMENTS)
        try:
            browser = Browser(chromium)
            yield browser
            browser.clear()
        finally:
            chromium.close()
