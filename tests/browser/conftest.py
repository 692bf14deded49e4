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


@pytest.fixture
def arrive(chromium, server):
    """Brings a new visitor, with a browser profile of their own unless they share one."""
    visitors = []

    def new_visitor(width=1280, url=server.url, sharing=None, **options):
        viewport = {"width": width, "height": 800}
        context = (
            sharing.page.context if sharing else chromium.new_context(viewport=viewport, **options)
        )
        visitors.append(Visitor(context.new_page(), url))
        return visitors[-1]

    yield new_visitor
    for visitor in visitors:
        if not visitor.page.is_closed():
            visitor.page.goto("about:blank")
    for visitor in visitors:
        visitor.page.context.close()
    assert [error for visitor in visitors for error in visitor.errors] == []
