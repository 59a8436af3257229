import asyncio
from pathlib import Path

import pytest

from replaydesk_common.errors import InputError
from replaydesk_scenarios.capture.world_tables import read_world_table
from replaydesk_scenarios.loader import load_bank
from replaydesk_tools import article_search
from tests.scenarios.ticket_factories import MessageSpec, write_export, write_lines

SHOP_TOOLS = {"get_customer", "get_order", "refund_order", "find_subscriptions", "search_knowledge"}


@pytest.fixture
def capture_case(cli, tmp_path):
    def run_command(*world_paths, text="Hello.", ticket_count=1):
        conversation = [MessageSpec("customer", text), MessageSpec("human", "See ACC-3.")]
        path = write_export(tmp_path, "intercom", *[conversation] * ticket_count)
        cli("capture", path, "--from", "intercom", "--out", "bank", *(f"--world={path}" for path in world_paths))
        return load_bank("bank").cases[0]

    return run_command


def call_tool(case, name, **args):
    return asyncio.run(case.create_tool_environment().call_tool(case.bank_config.tools[name], args))


@pytest.mark.parametrize(
    ("file_name", "lines", "expected"),
    [
        ("accounts.csv", ["Plan,Account ID,Email", "pro,A1,a@b.example"], ("accounts", "account_id")),
        ("accounts.csv", ["Accounts export", "Plan;Account ID", "pro;A1"], ("accounts", "account_id")),
        ("export.csv", ["account_id,email", "A1,a@b.example"], ("accounts", "account_id")),
        ("export.csv", ["plan,account_id", "pro,A1"], ("accounts", "account_id")),
        ("Companies 2026.csv", ["id,email", "7,a@b.example"], ("companies", "id")),
        ("products.csv", ["sku,price", "K-1,5"], ("products", "sku")),
        ("invoices.csv", ["order_id,invoice_number", "1,I-1"], ("invoices", "invoice_number")),
        ("export.csv", ["customer_id,order_id", "1,2"], ("orders", "order_id")),
        ("export.csv", ["Name,Email", "#1001,a@b.example"], ("orders", "name")),
        ("export.csv", ["id,email", "1,a@b.example"], ("customers", "email")),
        ("customers.csv", ["account_id,customer_id,email", "A1,1,a@b.example"], ("customers", "email")),
    ],
)
def test_collection_and_key_are_inferred(tmp_path, file_name, lines, expected):
    table = read_world_table(write_lines(tmp_path, file_name, *lines), None)
    assert (table.collection, table.key_column) == expected


@pytest.mark.parametrize("lines", [["status,plan", "open,pro"], ["plan,seats", "pro,1", "pro,2"]])
def test_table_without_key_column_is_refused(tmp_path, lines):
    with pytest.raises(InputError, match=r"no key column\. Name it id or account_id"):
        read_world_table(write_lines(tmp_path, "accounts.csv", *lines), None)


def test_own_tables_have_lookups_for_mentioned_and_referenced_records(capture_case, tmp_path):
    accounts = ["account_id,email,seats", "ACC-1,maria@mail.example,3", "ACC-2,,9", "ACC-3,,1"]
    case = capture_case(
        write_lines(tmp_path, "accounts.csv", *accounts),
        write_lines(tmp_path, "invoices.csv", "invoice_id,account_id", "INV 7,ACC-2", "INV 8,ACC-3"),
        text="Invoice inv 7 is wrong.",
    )
    assert call_tool(case, "get_invoice", invoice_id="INV 7").value == {"id": "INV 7", "account_id": "ACC-2"}
    assert call_tool(case, "get_account", account_id="ACC-2").value == {"id": "ACC-2", "seats": "9"}
    assert call_tool(case, "get_account", account_id="ACC-3").not_found
    email = case.state["ticket"]["requester"]["email"]
    assert call_tool(case, "find_accounts", email=email).value == {
        "accounts": [{"id": "ACC-1", "email": email, "seats": "3"}]
    }
    assert call_tool(case, "find_accounts", email="other@mail.example").not_found


def test_shop_tools_are_offered_only_with_data(capture_case, tmp_path):
    assert SHOP_TOOLS.isdisjoint(capture_case().bank_config.tools)
    case = capture_case(write_lines(tmp_path, "orders.csv", "order_id", "1042"))
    assert SHOP_TOOLS & case.bank_config.tools.keys() == {"get_order", "refund_order"}


def test_existing_config_keeps_its_default_tools(capture_case):
    Path("bank").mkdir()
    Path("bank/bank.yaml").write_text("name: bank\npolicy: policy.md\n")
    capture_case()
    assert "builtin_tools" not in Path("bank/bank.yaml.new").read_text()


@pytest.mark.slow
def test_markdown_articles_are_searched_with_one_index(cli, capture_case, tmp_path, monkeypatch):
    (tmp_path / "help/billing").mkdir(parents=True)
    write_lines(tmp_path, "help/billing/seats.md", "---", 'title: "Adding seats"', "---", "A seat costs $6.")
    write_lines(tmp_path, "help/sso.MD", "# Single sign-on", "Each seat can use SAML, once it is configured.")
    write_lines(tmp_path, "help/notes.txt", "seats")
    case = capture_case(tmp_path / "help", ticket_count=3)
    assert call_tool(case, "search_knowledge", query='How do I add a seat? "AND" title:(').value["articles"] == [
        {"id": "billing/seats", "title": "Adding seats", "text": "A seat costs $6."},
        {"id": "sso", "title": "Single sign-on", "text": "Each seat can use SAML, once it is configured."},
    ]
    assert call_tool(case, "search_knowledge", query="the ?").value == {"articles": []}
    monkeypatch.setattr(article_search, "_indexes", {})
    cli("run", "bank", "-m", "baseline", "--repeat", "2")
    assert len(article_search._indexes) == 1


def test_missing_article_directory_is_named(capture_case):
    capture_case()
    with Path("bank/bank.yaml").open("a") as config:
        config.write("world: {articles: help}\n")
    with pytest.raises(InputError, match="help: no such directory of Markdown articles"):
        load_bank("bank")


def test_check_groups_problems_by_cause(cli, capture_case):
    capture_case(ticket_count=6)
    output = cli("check", "bank", status=1).normalized_out
    assert output.count("the mutant 'duplicate the reply' still passes") == 1
    assert "Also in 5 other scenarios" in output
    problems = cli.json("check", "bank", status=1)["problems"]
    assert f"{len(problems)} problems with {len({problem['cause'] for problem in problems})} causes" in output
