import pytest
from playwright.sync_api import sync_playwright

from benchmarks.serving import running_server
from tests.browser.visitor import Visitor, launch


# Playwright runs an event loop, which must be gone before nbval wants one.
@pytest.fixture(scope="package")
def chromium():
    with sync_playwright() as playwright:
        browser = launch(playwright)
        if browser is None:
            pytest.skip("no Chromium here; `.venv/bin/playwright install chromium` fetches one")
        yield browser
        browser.close()


@pytest.fixture(scope="package")
def server(chromium):
    with running_server() as running:
        yield running
        assert "Traceback" not in running.output


@pytest.fixture(scope="module")
def _already_in(chromium, server):
    with chromium.new_context(permissions=["clipboard-read"]) as context:
        visitor = Visitor(context.new_page(), server.url)
        yield visitor
        visitor.page.goto("about:blank")


@pytest.fixture
def regular(_already_in):
    """One visitor for a whole file, progress and all, since a new one costs a kernel and a load."""

    def at(width=1280, motion="reduce"):
        _already_in.page.set_viewport_size({"width": width, "height": 800})
        _already_in.page.emulate_media(reduced_motion=motion)
        return _already_in

    yield at
    errors, _already_in.errors[:] = [*_already_in.errors], []
    assert errors == []


@pytest.fixture
def arrive(chromium, server):
    """Brings a new visitor, with a browser profile of their own unless they share one."""
    visitors = []

    def new_visitor(width=1280, url=server.url, sharing=None, **options):
        options.setdefault("reduced_motion", "reduce")
        options["viewport"] = {"width": width, "height": 800}
        context = sharing.page.context if sharing else chromium.new_context(**options)
        visitors.append(Visitor(context.new_page(), url))
        return visitors[-1]

    yield new_visitor
    for visitor in visitors:
        if not visitor.page.is_closed():
            visitor.page.goto("about:blank")
    for visitor in visitors:
        visitor.page.context.close()
    assert [error for visitor in visitors for error in visitor.errors] == []
