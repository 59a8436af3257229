"""Browser tests of the HTML report's view state, and of its links to a failure."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.provider import Reply

PHONE = {"width": 390, "height": 700}
LONG_TEXT = "A line of the message.\n" * 60


def write_bank(scenarios):
    (bank := Path("bank")).mkdir()
    (bank / "bank.yaml").write_text(json.dumps({"name": "test"}))
    for scenario in scenarios:
        conversation = [{"from": "customer", "text": LONG_TEXT}]
        (bank / f"{scenario['id']}.yaml").write_text(json.dumps(scenario | {"conversation": conversation}))
    return bank


def scroll_to(page, top):
    page.evaluate("top => new Promise(resolve => { onscrollend = () => resolve(); scrollTo(0, top); })", top)


def wait_for_scroll_offset(page, top):
    for _ in range(50):  # `wait_for_function` needs `eval`, which the page's CSP forbids
        if page.evaluate("scrollY") == pytest.approx(top, abs=2):
            return
        page.wait_for_timeout(100)
    pytest.fail(f"scrollY is {page.evaluate('scrollY')}; expected {top}")


def test_view_state_survives_reload_back_and_forward(report, browse, provider):
    provider.responder = lambda request: Reply()
    bank = write_bank(
        {
            "id": f"s{index:02}",
            "checks": [{"id": "c", "role": "fatal", "call" if index > 3 else "never": {"tool": "send_reply"}}],
        }
        for index in range(26)
    )
    path = report("careful", "hasty", "noop", bank=bank, flags=["--repeat", 2])
    with browse(path, viewport={"width": 1280, "height": 600}) as page:
        rows, repeats = page.locator("#rows th a"), page.locator(".column:visible .repeats [aria-current]")
        page.get_by_label("Result").select_option("fatal")
        page.locator("#more").click()
        page.locator("#legend summary").click()
        scroll_to(
            page, grid_top := page.locator("#rows").evaluate("rows => rows.getBoundingClientRect().top + scrollY - 99")
        )
        page.reload()
        expect(rows).to_have_count(22)
        expect(page.locator("#legend dl")).to_be_visible()
        wait_for_scroll_offset(page, grid_top)

        rows.nth(2).dispatch_event("click")  # in Firefox, `click` first scrolls the row to the centre
        expect(page.locator("#position")).to_have_text("3 of 22")
        assert page.locator(".columns").evaluate("columns => columns.scrollWidth <= columns.clientWidth")
        page.get_by_role("checkbox", name="noop").uncheck()
        for index, expected in enumerate([["1", "0"], ["1", "1"]]):
            page.locator('.repeats [data-repeat="1"]').nth(index).click()
            expect(repeats).to_have_text(expected)
        scroll_to(page, 500)
        page.reload()
        expect(page.locator("#position")).to_have_text("3 of 22")
        expect(repeats).to_have_text(["1", "1"])
        wait_for_scroll_offset(page, 500)

        page.keyboard.press("j")
        expect(page.locator("#position")).to_have_text("4 of 22")
        page.go_back()
        expect(repeats).to_have_text(["1", "1"])
        wait_for_scroll_offset(page, 500)
        for expected in (["1", "0"], ["0", "0"]):
            page.go_back()
            expect(repeats).to_have_text(expected)
        page.go_back()
        expect(page.get_by_label("Result")).to_be_visible()
        expect(page.get_by_label("Result")).to_have_value("fatal")
        expect(rows).to_have_count(22)
        wait_for_scroll_offset(page, grid_top)
        page.go_forward()
        expect(page.locator("#position")).to_have_text("3 of 22")

        for name in ("result", "model", "category", "check"):
            page.goto(f"{path.as_uri()}#{name}=%3Cb%3Eabsent")
            expect(page.locator("#matches")).to_have_text(f"0 of 26 scenarios. No row has the {name} “<b>absent”.")
            expect(page.locator(f"[name={name}]")).to_be_visible()
        page.get_by_role("link", name="Clear filters").click()
        expect(rows).to_have_count(20)
        expect(page.locator("#filters .unknown")).to_have_count(0)


def test_finding_link_shows_the_offending_event_or_the_failed_check(report, browse, provider):
    calls = [
        ("send_reply", {"text": LONG_TEXT}),
        ("set_status", {"status": "closed"}),
        ("send_reply", {"text": LONG_TEXT}),
    ]
    provider.responder = lambda request: Reply(calls[request.step :][:1])
    offence_id, omission_id = 'a"]&b', "has-note"
    checks = [
        {"id": offence_id, "role": "fatal", "if": {"tool": "send_reply"}, "never": {"tool": "set_status"}},
        {"id": omission_id, "role": "fatal", "if": {"tool": "set_status"}, "call": {"tool": "add_internal_note"}},
        {"id": "replies", "role": "outcome", "call": {"tool": "send_reply"}},
    ]
    path = report("noop", "careful", bank=write_bank([{"id": "one", "checks": checks}]))
    with browse(path, viewport=PHONE) as page:
        offending_event = page.locator('.linked [data-event="2"]')
        for link in (page.locator("#audit .finding a").first, page.locator("#top .first a")):
            link.click()
            expect(offending_event).to_be_in_viewport(ratio=0.9)
            expect(offending_event).to_be_focused()
            page.go_back()
        page.locator("#audit summary", has_text=omission_id).click()
        page.locator("#audit .finding a").last.click()
        failed_check = page.locator(".linked .check", has_text=omission_id)
        expect(failed_check).to_be_in_viewport(ratio=0.9)
        expect(failed_check).to_contain_text("there was no add_internal_note call")
        failed_check.get_by_text("Right").click()
        expect(page.locator("#download")).to_be_in_viewport(ratio=0.9)
        page.go_back()
        expect(page.locator("#audit .finding a").last).to_be_in_viewport()
