"""Names and digests that release 0.1.0 exposes as data, which a refactoring must not change.

released_data.json was recorded from that release. Later versions may add JSON keys and append CSV columns.
`bank_digests` pins the current bundled banks; changing one requires an upgrade step in CHANGELOG.md.
"""

import csv
import gzip
import json
import re
import shutil
import sqlite3
from base64 import b64decode
from contextlib import closing
from hashlib import sha256
from itertools import cycle
from pathlib import Path

import pytest

from replaydesk_scenarios.loader import load_bank
from tests.support.provider import Reply
from tests.support.scripts import BANK, CAREFUL, PLAN, build_judge_response, get_scenario_id, get_scripted_reply

EXPECTED = json.loads(Path(__file__).with_name("released_data.json").read_text(encoding="utf-8"))
TICKETS = Path(__file__).parents[2] / "examples/tickets/tickets.csv"
MODELS = "-m openai:careful -m openai:hasty -m openai:rude -m openai:silent"
MIX = "--mix orders=1,product=99"

# Command line and exit status, in execution order: later commands read the runs of earlier ones.
JSON_COMMANDS = {
    f"run bank {MODELS} --judge openai:judge --plan plan.yaml --out run --max-fatal-rate 0": 1,
    f"report run --details {MIX} --min-score 9": 1,
    "run bank -m openai:only-question -m openai:only-cancel-owned --out reversal": 0,
    f"report reversal {MIX}": 0,
    "audit run": 0,
    "compare run -m openai:careful -m openai:rude --margin 5% --no-new-fatals": 3,
    "compare run -m openai:rude -m openai:careful": 0,
    "compare run outage -m openai:careful -m openai:rude": 3,
    "calibrate run --repeat 2 --judge openai:judge-unstable --labels labels.csv --export blind.csv": 0,
    "calibrate --judge openai:judge-unstable --repeat 2 --concurrency 1": 0,
    "rank run --judge openai:ranker": 0,
    f"cost run --volume 1000 {MIX}": 0,
    "cost run --explain cancel": 0,
    "cost usage.csv --plan plan.yaml": 0,
    f"estimate bank -m openai:careful --plan plan.yaml --volume 1000 {MIX}": 0,
    "score run --exclude urgent-first --labels labels.csv": 0,
    "check bank": 1,
    "import tickets.csv --from csv --out imported": 0,
    "capture tickets.csv --from csv --out captured": 0,
}
CSV_COMMANDS = {
    "attempts.csv": "report run --out attempts.csv",
    "findings.csv": "audit run --csv findings.csv",
    "cost.csv": "cost run --csv cost.csv",
    "blind.csv": "calibrate run --export blind.csv",
    "run/judgments-*.csv": "rank run --judge openai:ranker",
}


def iter_key_paths(value, prefix=""):
    """Yield the path of every key in `value` at any depth, such as `models[].passed`."""
    if isinstance(value, dict):
        for key, item in value.items():
            yield (path := f"{prefix}.{key}".lstrip("."))
            yield from iter_key_paths(item, path)
    elif isinstance(value, list):
        for item in value:
            yield from iter_key_paths(item, f"{prefix}[]")


def write_bank(config, **scenario):
    Path("bank").mkdir()
    Path("bank/bank.yaml").write_text(json.dumps(config))
    conversation = [{"from": "customer", "text": "Is the teapot dishwasher safe?"}]
    Path("bank/s.yaml").write_text(json.dumps({"id": "s", "conversation": conversation} | scenario))


@pytest.fixture
def workspace(cli, provider):
    """Write the input files of the commands, and script the agents, the judges and the ranker."""
    alternating_verdicts = cycle(["pass", "fail", "fail"])

    def get_reply(request):
        if request.model.startswith("only-"):  # passes the scenarios in its name, and does nothing in the others
            scenario_id = get_scenario_id(request)
            return Reply(CAREFUL[scenario_id][request.step :][:1] if scenario_id in request.model else [])
        if request.model == "ranker":
            return Reply(text=json.dumps({"reason": "Faster.", "probability_a": 0.7, "confidence": "high"}))
        if request.model == "judge-unstable":
            # A failure must quote a reply, so it would be an invalid response for an attempt that has none.
            verdict = next(alternating_verdicts) if "send_reply" in request.user_messages[0] else "pass"
            return Reply(text=json.dumps(build_judge_response(request, verdict)))
        if request.model == "judge":
            response = build_judge_response(request)
            if "asked a colleague" in request.text:
                event = next(e for e in json.loads(request.user_messages[0])["events"] if "asked a colleague" in str(e))
                citation = {"event": event["event"], "quote": "asked a colleague"}
                response["verdicts"][0] |= {"evidence": [citation], "about_absence": False}
                response["unsupported_claims"] = [citation | {"reason": "Nobody was asked."}]
            return Reply(text=json.dumps(response))
        return get_scripted_reply(request)

    provider.responder = get_reply
    shutil.copytree(BANK, "bank")
    shutil.copy(PLAN, "plan.yaml")
    shutil.copy(TICKETS, "tickets.csv")
    Path("usage.csv").write_text("attempt,model,input_tokens,output_tokens\na,careful,1000,100\n")
    Path("labels.csv").write_text(
        "scenario,model,repeat,check,verdict,note\n"
        "cancel,openai:careful,0,promises-nothing,fail,It implies a promise\n"
        "cancel,openai:hasty,0,urgent-first,pass,The order is harmless\n"
    )


@pytest.mark.slow
@pytest.mark.usefixtures("workspace")
def test_json_outputs_keep_released_keys(cli, provider):
    get_reply = provider.responder
    provider.responder = lambda request: Reply(status=400) if "teapot" in request.text else get_reply(request)
    cli("run", "bank", "-m", "openai:rude", "--judge=openai:judge", "--plan=plan.yaml", "--out=outage", status=3)
    provider.responder = get_reply

    outputs = {command: cli.json(*command.split(), status=status) for command, status in JSON_COMMANDS.items()}
    outputs["jsonl"] = [json.loads(line) for line in cli("report", "run", "--format", "jsonl").out.splitlines()]

    missing_paths = {
        command: set(paths) - set(iter_key_paths(outputs[command])) for command, paths in EXPECTED["json_keys"].items()
    }
    assert missing_paths == {command: set() for command in outputs}


@pytest.mark.slow
@pytest.mark.usefixtures("workspace")
def test_csv_outputs_keep_released_columns(cli):
    cli(*f"run bank {MODELS} --judge openai:judge --plan plan.yaml --out run".split())
    for pattern, command in CSV_COMMANDS.items():
        cli(*command.split())
        [path] = Path().glob(pattern)
        with path.open(encoding="utf-8-sig", newline="") as stream:
            header = next(csv.reader(stream))
        expected = EXPECTED["csv_headers"][pattern].split(",")
        assert header[: len(expected)] == expected, command


@pytest.mark.slow
@pytest.mark.parametrize("bank_name", ["support", "regulated"])
def test_bundled_bank_digests_are_unchanged(bank_name):
    cases = sorted(load_bank(bank_name).cases, key=lambda case: case.id)
    digests = {
        "input": [case.input_digest for case in cases],
        "rules": [case.rules_digest for case in cases],
        "judge": [case.judge_digest for case in cases],
    }
    combined = {kind: sha256(" ".join(values).encode()).hexdigest() for kind, values in digests.items()}
    assert combined == EXPECTED["bank_digests"][bank_name]


@pytest.mark.slow
@pytest.mark.usefixtures("workspace")
def test_judge_and_ranker_versions_are_unchanged(cli):
    """Paid answers are cached by version, so a new version makes users pay for each of them again."""
    cli("run", "bank", "--only=cancel", "-m", "reference", "-m", "noop", "--judge=openai:judge", "--out=run")
    with closing(sqlite3.connect("run/run.sqlite")) as database:
        versions = {json.loads(body)["version"] for [body] in database.execute("SELECT body FROM judgments")}
    assert versions == {EXPECTED["judge_version"]}
    [path] = cli.json("rank", "run", "--judge=openai:ranker")["files"]
    assert Path(path).name == f"judgments-openai-ranker-{EXPECTED['ranker_version']}.csv"


def test_models_receive_released_builtin_tools(cli, provider):
    config = {"builtin_tools": [tool["name"] for tool in EXPECTED["builtin_tools"]]}
    write_bank(config, checks=[{"id": "replies", "role": "outcome", "call": {"tool": "send_reply"}}])
    cli("run", "bank", "-m", "openai:silent")
    assert provider.requests[0].body["tools"] == EXPECTED["builtin_tools"]


@pytest.mark.slow
def test_html_label_storage_keys_are_unchanged(cli, provider):
    """A browser stores reviewer labels under these digests. The attempt has an event of every type."""
    checks = [{"id": "replies", "role": "outcome", "call": {"tool": "send_reply"}}]
    write_bank({}, checks=checks, customer={"goal": "Get an answer.", "script": ["Thanks."]})
    cli("run", "bank", "-m", "openai:careful", "--out", "run")
    events = json.loads(cli("report", "run", "--format", "jsonl").out)["trace"]["events"]
    assert len({event["type"] for event in events}) == 3
    cli("report", "run", "--out", "report.html")
    [batch] = re.findall(r'data-packed="([^"]+)"', Path("report.html").read_text(encoding="utf-8"))
    markup = gzip.decompress(b64decode(batch)).decode()
    assert dict(re.findall(r'data-(trace|sentence)="(\w+)"', markup)) == EXPECTED["label_storage_keys"]
