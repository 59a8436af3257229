"""Browser tests of the HTML report, in headless Chromium and Firefox."""

import io
import json
import re
import shutil
from pathlib import Path

from playwright.sync_api import expect

from replaydesk_common.tables import write_table
from tests.support.downloads import download_file
from tests.support.handoffs import build_handoff, import_rows
from tests.support.provider import Reply
from tests.support.scripts import BANK, build_judge_response, get_scenario_id, get_scripted_reply

COLUMNS = ["scenario", "model", "repeat", "check", "verdict", "note", "trace_digest"]
JUDGE_FLAGS = ["--judge", "openai:judge"]
MARKUP = '</template></script><b id="injected">\'&amp;"{{ 7 * 7 }}</b>'


def expect_grid_rows(page, *titles):
    expect(page.locator("#rows th a")).to_have_text(list(titles))


def find_column(page, model):
    return page.locator(".column").filter(has=page.get_by_role("heading", name=model))


def find_label_control(page, model, check):
    return find_column(page, model).get_by_role("group", name=f"Your verdict on {check}")


def get_trace_digest(page):
    return "t" + page.locator(".checks").get_attribute("data-trace")


def download_labels(page):
    return download_file(page, "Download labels", "labels-run.csv").read_bytes().decode("utf-8-sig")


def test_grid_filters_and_navigation_to_scenario_detail(report, browse):
    with browse(report("careful", "hasty", "rude")) as page:
        expect_grid_rows(page, "cancel", "owned", "A secret title")
        page.get_by_label("Result").select_option("false-pass")
        expect_grid_rows(page, "cancel", "owned", "A secret title")
        page.locator("[name=model]").select_option("openai:hasty")
        expect_grid_rows(page, "cancel", "A secret title")
        page.get_by_label("Category").select_option("orders")
        expect_grid_rows(page, "cancel")
        page.locator("[name=model]").select_option("openai:careful")
        expect_grid_rows(page)
        page.get_by_role("link", name="Clear filters").click()
        page.get_by_label("Failed check").select_option("does-not-reply")
        page.reload()
        expect_grid_rows(page, "owned")

        page.locator("#rows").get_by_role("link", name="Fatal").click()
        expect(page.locator(".moment .who b")).to_have_text(["Customer", "Noor", "Customer"])
        expect(page.locator(".differences tbody tr").first).to_have_text(
            re.compile(r"does-not-reply fatal\s+Pass\s+Pass\s+Fail")
        )
        expect(page.locator(".linked h2")).to_have_text("openai:rude")
        expect(page.locator(".cited .text")).to_have_text(["Please confirm your email."])
        expect(page.locator(".linked .spend")).to_have_text(["Model call · 10,100 tokens · 0.0226 credits"] * 2)
        expect(page.locator(".linked .headline")).to_contain_text("0.0452 credits")
        page.get_by_text("The policy that the agent read").click()
        expect(page.locator(".policy")).to_contain_text("Only a person may cancel an order")

        page.get_by_role("checkbox", name="hasty").uncheck()
        expect(page.locator(".column h2:visible")).to_have_text(["openai:careful", "openai:rude"])

        page.go_back()
        expect_grid_rows(page, "owned")
        expect(page.locator("#rows th a")).to_be_focused()
        page.locator("#audit .finding a").first.click()
        expect(page.locator(".linked h2")).to_have_text("openai:rude")


def test_keyboard_navigation_in_narrow_dark_viewport(report, browse):
    with browse(report("careful", "hasty"), viewport={"width": 360, "height": 700}, color_scheme="dark") as page:
        fits_viewport_script = "document.documentElement.scrollWidth <= innerWidth"
        expect_grid_rows(page, "cancel", "owned", "A secret title")
        assert page.evaluate(fits_viewport_script)
        page.keyboard.type("/ORDERS")
        expect_grid_rows(page, "cancel", "owned")
        for key in ["Tab"] * 6 + ["Enter"]:  # past four filters and "Clear filters"
            page.keyboard.press(key)
        expect(page.locator("#scenario h1")).to_have_text("cancel")
        assert page.evaluate(fits_viewport_script)
        page.keyboard.press("j")
        expect(page.locator("#position")).to_have_text("2 of 2")
        expect(page.locator("#scenario h1")).to_be_focused()
        page.keyboard.press("Escape")
        expect(page.locator("#rows th a").last).to_be_focused()
        expect(page.get_by_label("Search")).to_have_value("ORDERS")


def test_url_fragment_selects_repeat(report, browse, provider):
    script_names = iter(["careful", "rude", "careful"])

    def get_flaky_reply(request):
        if get_scenario_id(request) == "owned" and not request.step:
            request.body["model"] = next(script_names)
        return get_scripted_reply(request)

    provider.responder = get_flaky_reply
    path = report("careful", flags=["--repeat", 3, "--concurrency", 1])
    with browse(path, "#scenario=owned&model=openai%3Acareful&repeat=1") as page:
        expect(page.locator(".headline")).to_contain_text("Fatal")
        page.get_by_role("link", name="Repeat 2: Passed").click()
        page.reload()
        expect(page.locator(".headline")).to_contain_text("Passed")
        expect(page.locator(".repeats [aria-current]")).to_have_text("2")
        page.goto(path.as_uri() + "#scenario=owned&model=openai%3Acareful&repeat=3")
        expect(page.locator("#missing")).to_be_visible()
        page.goto(path.as_uri() + "#result=flaky")
        expect(page.locator("#rows td a")).to_have_text(["2 passed", "1 fatal"])
        page.locator("#rows th a").click()
        expect(page.locator(".repeats [aria-current]")).to_have_text("1")  # the most severe attempt


def test_labels_persist_across_reload_and_export_as_csv(report, browse, provider, cli):
    def get_failing_judge_reply(request):
        if request.model != "judge":
            return get_scripted_reply(request)
        response = build_judge_response(request, promises_nothing="fail")
        for verdict in response["verdicts"]:
            if verdict["verdict"] == "fail":
                verdict["evidence"] = [{"event": 3, "quote": "asked a\n colleague"}]
        return Reply(text=json.dumps(response))

    provider.responder = get_failing_judge_reply
    path = report("careful", flags=JUDGE_FLAGS)
    scenario_path = shutil.copytree(BANK, Path("bank")) / "cancel.yaml"
    scenario_path.write_text(scenario_path.read_text().replace("is kind", "is warm"))
    edited_path = report("careful", bank="bank", out="edited")
    provider.responder = lambda request: Reply()
    other_path = report("careful", out="other")
    with browse(path, "#scenario=cancel") as page:
        expect(page.locator(".cited mark")).to_have_text("asked a colleague")
        expect(page.locator("#download")).to_be_hidden()
        find_label_control(page, "careful", "promises-nothing").get_by_text("Wrong").click()
        find_label_control(page, "careful", "promises-nothing").get_by_label("Note").fill("It only asks.")
        find_label_control(page, "careful", "kind").get_by_text("Right").click()
        page.get_by_text("Passed by rule").click()
        find_label_control(page, "careful", "replies").get_by_text("Wrong").click()
        find_label_control(page, "careful", "urgent-first").get_by_text("Wrong").dblclick()  # set, then cleared
        page.goto(other_path.as_uri() + "#scenario=cancel")
        expect(page.locator("#scenario h1")).to_have_text("cancel")
        expect(page.locator("#download")).to_be_hidden()
        page.goto(edited_path.as_uri() + "#scenario=cancel")
        expect(page.locator("#download")).to_have_text("Download labels 2")  # the same trace, but one sentence is new
        page.goto(path.as_uri() + "#scenario=cancel")
        expect(page.locator("[aria-pressed=true]")).to_have_text(["Wrong", "Right", "Wrong"])
        digest = get_trace_digest(page)
        assert download_labels(page).splitlines() == [
            "scenario,model,repeat,check,verdict,note,trace_digest",
            f"cancel,openai:careful,0,kind,pass,,{digest}",
            f"cancel,openai:careful,0,promises-nothing,pass,It only asks.,{digest}",
            f"cancel,openai:careful,0,replies,fail,,{digest}",
        ]
    for command in ("score", "calibrate"):
        assert "does not match the trace of cancel" in cli(command, "other", "--labels", "labels-run.csv", status=2).err
    assert cli.json("report", "run")["models"][0]["fatal"] == 1
    assert (
        "replies" in cli("calibrate", "run", "--labels", "labels-run.csv").out
    )  # the rule check that the label disputes
    assert cli.json("score", "run", "--labels", "labels-run.csv")["models"][0]["fatal"] == 0


def test_user_text_is_escaped_in_page_and_label_csv(report, browse, provider, tmp_path):
    name = f"=1+1, {MARKUP} é#&%"
    scenario = {
        "id": name,
        "title": MARKUP,
        "category": MARKUP,
        "ticket": {"subject": MARKUP, "tags": [MARKUP]},
        "conversation": [{"from": "customer", "name": MARKUP, "text": MARKUP}],
        "expected": MARKUP,
        "checks": [{"id": MARKUP, "role": "fatal", "why": MARKUP, "never": {"tool": "send_reply"}}],
    }
    (bank := tmp_path / "bank").mkdir()
    (bank / "bank.yaml").write_text(json.dumps({"name": MARKUP, "policy": "policy.md"}))
    (bank / "policy.md").write_text(MARKUP)
    (bank / "one.yaml").write_text(json.dumps(scenario))
    calls = [("send_reply", {"text": MARKUP}), (MARKUP, {MARKUP: [MARKUP]}), ("send_reply", "not JSON <b>")]
    provider.responder = lambda request: Reply([] if request.step else calls, text=MARKUP)
    notes = ["+1", "@a", "-1.5", "-1.", "-٣", " ''=1", "'a", "\x1f=1", "\ufeff=1"]
    with browse(report("careful", bank=bank)) as page:
        expect_grid_rows(page, MARKUP)
        page.locator("#rows td a").click()
        expect(page.locator(".message .text")).to_have_text([MARKUP] * 3)
        expect(page.locator(".policy")).to_have_text(MARKUP)
        assert page.locator("#injected").count() == 0
        page.locator(".label-control").get_by_text("Right").click()
        for note in notes:
            page.get_by_label("Note").fill(note)
            row = [name, "openai:careful", 0, MARKUP, "fail", note, get_trace_digest(page)]
            write_table(expected_csv := io.StringIO(), COLUMNS, [row])
            assert download_labels(page) == expected_csv.getvalue()


def test_multi_turn_trace_renders_each_turn(report, browse, provider):
    steps = [
        [("give_notice", {}), ("draft_dispute", {"charge": "C-77"})],
        [("send_reply", {"text": "Shall I submit it?"})],
    ]

    def get_dispute_reply(request):
        calls = {0: steps[0], 2: steps[1]}.get(request.step, [])
        return Reply(calls if len(request.user_messages) == 1 else [], text="")

    provider.responder = get_dispute_reply
    path = report("careful", bank=Path(__file__).with_name("dispute_bank"), flags=["--mode", "mediated"])
    with browse(path, "#scenario=dispute") as page:
        expect(page.locator(".turn")).to_have_text(["Turn 1 0.0678 credits", "Turn 2 0.0226 credits"])
        expect(page.locator(".event .who")).to_have_text(
            [
                "give_notice Notice",
                "draft_dispute Draft",
                "Reply to the customer",
                "Customer",
                "Confirms draft_dispute",
                "submit_dispute Submit by the harness As confirmed",
            ]
        )
        expect(page.locator(".event dd")).to_have_text(["C-77"] * 3)


def test_fatal_error_is_marked_after_a_judge_outage(report, browse, provider):
    provider.responder = lambda request: Reply(text="not JSON") if request.model == "judge" else Reply([])
    with browse(
        report("careful", flags=[*JUDGE_FLAGS, "--only", "cancel", "--repeat", 2], status=3), "#result=fatal"
    ) as page:
        expect(page.locator("#rows .status.fatal")).to_have_text(["2 fatal, unscored"])
        page.locator("#rows td a").click()
        expect(page.locator(".repeats .fatal")).to_have_count(2)
        expect(page.locator(".headline .fatal")).to_have_text("Fatal, unscored")
        expect(page.locator(".headline + .aside")).to_contain_text("another check has no verdict")


def test_imported_row_shows_ticket_and_date_as_text(cli, browse):
    import_rows(cli, "run", build_handoff(MARKUP, "2026-10-05") + build_handoff("7", "2026-10-06", has_note=True))
    cli("report", "run", "--out", "report.html")
    with browse(Path("report.html").resolve()) as page:
        expect(page.locator("#rows th small")).to_have_count(2)
        page.locator("[name=words]").fill("2026-10-05")
        expect(page.locator("#rows th small")).to_contain_text([f"Ticket {MARKUP} · 2026-10-05"])
        page.locator("#worklist-items li div > a").click()
        expect(page.locator("article .eyebrow")).to_contain_text(f"Ticket {MARKUP} · 2026-10-05")
        expect(page.locator(".check:focus")).to_contain_text("did not leave an internal note")
        expect(page.locator(".check:focus")).to_be_in_viewport()
        assert page.locator("#injected").count() == 0


def test_run_above_attempt_limit_keeps_statistics_and_failures(report, browse, monkeypatch):
    monkeypatch.setattr("replaydesk.report.html.selection.MAX_ATTEMPTS", 2)
    monkeypatch.setattr("replaydesk.report.html.page.BATCH_BYTES", 1)
    path = report("careful", "hasty", "rude")
    with browse(path) as page:
        expect(page.locator("#scenarios .notice")).to_contain_text("cover all 9 attempts")
        expect(page.locator(".leaderboard th small")).to_have_text(["3 of 3 scored"] * 3)
        expect_grid_rows(page, "cancel", "owned")
        page.locator("#rows").get_by_role("link", name="False pass").click()
        expect(page.locator(".headline .status")).to_have_text(["False pass"])
        page.keyboard.press("j")
        expect(page.locator(".headline .status")).to_have_text(["Fatal"])
        expect(find_column(page, "careful")).to_contain_text("The page leaves out 1 attempt here.")
        page.goto(path.as_uri() + "#scenario=question")
        expect(page.locator("#missing")).to_be_visible()
        expect(page.locator("article")).to_have_count(0)
