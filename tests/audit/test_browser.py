import os
import shutil

import pytest

pytestmark = pytest.mark.browser

MARKUP = "<img src=https://a.invalid/x onerror=document.title=1></pre><script>document.title=1</script>"


@pytest.fixture
def opened(scratch):
    """The report's page, with every request and console message that it caused."""
    from playwright.sync_api import sync_playwright

    scratch.commit(
        {
            ".claude/memory/MEMORY.md": f"- [용어](용어.md) — {MARKUP}\n- [Plan](plan.md)\n",
            '.claude/memory/"><img src=x>.md': "Due 2020-01-01.\n",
            '.claude/rules/"><img src=y>.md': "Be brief.\n",
        }
    )
    report = scratch.root / "audit.html"
    assert scratch.run("audit", "--format", "html", "--output", report).status == 0
    chromium = shutil.which("chromium")
    assert chromium, "this test needs `chromium` on PATH"
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium, chromium_sandbox=os.geteuid() != 0).new_page()
        events = []
        page.on("request", lambda request: events.append(request.url))
        page.on("console", lambda message: events.append(message.text))
        page.on("pageerror", lambda error: events.append(error.message))
        page.goto(report.as_uri())
        events.remove(report.as_uri())
        yield page, events


def shown_rules(page):
    return page.locator(".finding:visible .rule").all_inner_texts()


def test_filtering(opened):
    page, _ = opened
    assert shown_rules(page) == ["dead-index-entry", "dead-index-entry", "orphan-memory", "expired-date"]
    page.get_by_label("2 errors").uncheck()
    assert shown_rules(page) == ["orphan-memory", "expired-date"]
    page.get_by_label("2 errors").check()
    page.get_by_role("searchbox").fill("memory.MD 용어")
    assert shown_rules(page) == ["dead-index-entry"]
    page.get_by_role("searchbox").fill("no such words")
    assert page.get_by_text("Nothing matches").is_visible()
    assert not page.locator("#memory").is_visible()


def test_markup_stays_text_and_nothing_is_requested(opened):
    page, events = opened
    assert MARKUP in page.locator("#memory").inner_text()
    assert (page.locator("img").count(), page.locator("script").count()) == (0, 1)
    assert page.title().startswith("Audit of repo")
    assert events == []


def test_dark_follows_the_system_and_the_button(opened):
    page, _ = opened

    def background():
        return page.evaluate("getComputedStyle(document.body).backgroundColor")

    light = background()
    page.emulate_media(color_scheme="dark")
    assert background() != light
    page.get_by_role("button").click()
    assert background() == light
