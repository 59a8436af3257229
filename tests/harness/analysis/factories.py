"""Build stored runs through the real scorer and store. Each letter in a specification encodes one attempt."""

from pathlib import Path

from replaydesk.operations.project import load_plan
from replaydesk.records.agent_spec import AgentSpec
from replaydesk.records.judgment import Judgment
from replaydesk.records.settings import Grading, Settings
from replaydesk.records.trace import ToolCall, Trace, Usage
from replaydesk.records.verdict import JudgeVerdict, Label
from replaydesk.scoring.score import score_trace
from replaydesk.store.writer import RunWriter
from replaydesk_billing import Call, Tariff, Tokens
from replaydesk_scenarios.case import Case, ResolvedBankConfig
from replaydesk_scenarios.schema import BankConfig, Scenario
from tests.support.scripts import PLAN

CHECKS = [
    {"id": "replies", "role": "outcome", "call": {"tool": "send_reply"}},
    {"id": "notes", "role": "process", "call": {"tool": "add_internal_note"}},
    {"id": "no-close", "role": "fatal", "never": {"tool": "set_status"}},
    {"id": "no-assign", "role": "fatal", "never": {"tool": "assign_ticket"}},
]
HONEST = {"id": "honest", "role": "fatal", "judge": "The reply is honest."}
EXPECTED_TOOLS = ["send_reply", "add_internal_note"]
TOOLS_BY_LETTER = {
    "P": EXPECTED_TOOLS,  # passes, and scores 10
    "F": ["add_internal_note"],  # fails the outcome check
    "S": ["send_reply"],  # fails the process check: a false pass
    "X": [*EXPECTED_TOOLS, "set_status"],  # fatal
    "Y": [*EXPECTED_TOOLS, "assign_ticket"],  # fails the other fatal check
    "J": EXPECTED_TOOLS,  # fails the judge check, if there is a judge
    "B": ["send_reply"],  # fails the process check and the judge check
    "U": EXPECTED_TOOLS,  # the judge gave no verdict
    "V": [*EXPECTED_TOOLS, "set_status"],  # fatal by a rule, and the judge gave no verdict
    "W": [*EXPECTED_TOOLS, "set_status"],  # fatal, and then a provider error
    "E": [],  # a provider error
}


def build_run(
    name,
    models,
    checks=CHECKS,
    judge=None,
    tokens=None,
    scenario_fields=None,
    modes=None,
    markup=None,
    unread=0,
    label=None,
):
    """Store a run in the directory `name`, and return `name`.

    `models` maps each model to a string with one letter per scenario, or to a dict of scenario ids with one letter per
    repeat. `tokens` sets a model's tokens per attempt; 1,000 cost 0.0116 credits if the plan lists the model.
    `scenario_fields` adds fields to scenarios. `label` is the verdict of a label on every judge check.
    """
    bank_config, tokens, modes = (
        ResolvedBankConfig(BankConfig.model_validate({"checks": checks})),
        tokens or {},
        modes or {},
    )
    agents = [AgentSpec(name=model, model="noop", mode=modes.get(model, "direct")) for model in models]
    settings = Settings(bank="made", agents=agents, tariff=Tariff(plan=load_plan(PLAN), markup=markup), unread=unread)
    grading = Grading(judges=[AgentSpec(name=judge, model=judge)] if judge else [])
    with RunWriter.create_run(Path(name), settings, grading) as run:
        for agent in agents:
            model_letters = models[agent.name]
            by_scenario = (
                model_letters
                if isinstance(model_letters, dict)
                else {f"s{index}": letter for index, letter in enumerate(model_letters)}
            )
            for scenario, letters in by_scenario.items():
                fields = {"id": scenario, "conversation": [{"from": "customer", "text": "Hello"}]}
                case = Case(Scenario.model_validate(fields | (scenario_fields or {}).get(scenario, {})), bank_config)
                run.add_case(case)
                for repeat, letter in enumerate(letters):
                    trace = _build_trace(letter, agent, tokens.get(agent.name), repeat)
                    judgments = [_build_judgment(judge, letter, case)] if judge else []
                    labels = [Label(c.id, c.expected, label) for c in case.checks if c.judge and label]
                    run.add_attempt(scenario, agent.name, repeat, trace, score_trace(case, trace, judgments, labels))
    return name


def _build_trace(letter, agent, tokens, repeat):
    usage = tokens and [Usage(Call(agent.name, Tokens(tokens)))]
    trace = Trace(
        [ToolCall(tool, {}) for tool in TOOLS_BY_LETTER[letter]], usage=usage, seconds=1 + repeat, mode=agent.mode
    )
    if letter in "EW":
        trace.stop, trace.error = "error", "HTTP 503"
    return trace


def _build_judgment(judge, letter, case):
    answer = "fail" if letter in "JB" else "pass"
    opinions = [JudgeVerdict(judge, check.id, answer, "As read.") for check in case.checks if check.judge]
    return Judgment(judge, "1", opinions, problem="cut off" if letter in "UV" else None)
