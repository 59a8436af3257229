"""Browser tests of the trend chart and the worklist that open the page of an import."""

from pathlib import Path

from playwright.sync_api import expect

from tests.support.downloads import download_file
from tests.support.handoffs import build_handoff, build_week, import_rows

MARKUP = '</template></script><b id="injected">"{{ 7 * 7 }}</b>'


def write_report(cli):
    cli("report", "run", "--out", "report.html")
    return Path("report.html").resolve()


def test_page_opens_on_trend_and_searchable_worklist(cli, browse):
    Path("replaydesk.toml").write_text('ticket_url = "https://helpdesk.example/t/{id}"')
    rows = build_week("2026-09-21", 2) + build_week("2026-10-05", 1) + build_week("2026-10-12", 10)
    import_rows(cli, "run", rows + build_handoff('<i>"7', "2026-10-13", text=MARKUP))
    with browse(write_report(cli), viewport={"width": 390, "height": 844}) as page:
        expect(page.locator("#trend svg")).to_be_in_viewport()
        expect(page.locator("#trend h2")).to_contain_text("2026-10-12, 11 of 21 scored turns")
        assert [page.locator(f"#trend {name}").count() for name in (".period", ".series")] == [3, 1]
        assert page.evaluate("document.documentElement.scrollWidth") <= 390
        items = page.locator("#worklist-items li")
        expect(items).to_have_count(10)
        expect(items.first.locator("blockquote")).to_have_text(MARKUP)
        expect(items.first.locator(".ticket")).to_have_attribute("href", "https://helpdesk.example/t/%3Ci%3E%227")
        page.locator("#worklist-more").click()
        page.reload()
        expect(items).to_have_count(14)
        page.get_by_label("Search the worklist").fill("2026-09-21")
        expect(items).to_have_count(2)
        items.first.get_by_text("did not leave an internal note").click()
        expect(page.locator("article")).to_contain_text("A mark does not change a rule")


def test_dismissal_survives_reload_and_reaches_the_project(cli, browse):
    import_rows(cli, "run", build_week("2026-10-05", 2, ticket_count=3))
    with browse(write_report(cli)) as page:
        item = page.locator("#worklist-items li").first
        item.get_by_role("button", name="Dismiss").click()
        item.get_by_role("button", name="Save").click()
        expect(page.locator("#pending-dismissals")).to_be_hidden()
        item.get_by_label("Reason").fill('=Agreed, "by phone"')
        page.keyboard.press("Enter")
        page.reload()
        expect(item).to_contain_text('Dismissed: =Agreed, "by phone"')
        download_file(page, "Download dismissals", "dismissals-run.csv")
        item.get_by_role("button", name="Undo").click()
        expect(page.locator("#pending-dismissals")).to_be_hidden()
    findings = cli.json("audit", "run", "--dismiss-from", "dismissals-run.csv")["findings"]
    assert [finding["dismissal_reason"] for finding in findings] == ['=Agreed, "by phone"', None]
    with browse(write_report(cli)) as page:
        expect(page.locator("#worklist-items li").last).to_contain_text("Dismissed: =Agreed")
