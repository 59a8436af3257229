"""Copies the attempts of an earlier run whose agent, input and provenance are unchanged into a new run."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from replaydesk.providers.environment import list_base_url_overrides
from replaydesk.records.agent_spec import AgentSpec
from replaydesk.records.provenance import PYTHON_TOOL_PREFIX, find_changed_components
from replaydesk.records.settings import Grading, Settings
from replaydesk.store.attempt import Attempt
from replaydesk.store.run import Run
from replaydesk.store.writer import RunBuilder
from replaydesk_common.formatting import format_count
from replaydesk_scenarios.case import Case


class AttemptReuser:
    """Copies attempts from the run of which `gradings` has one view for each grading, oldest first."""

    def __init__(self, gradings: Sequence[Run], settings: Settings, grading: Grading) -> None:
        self._gradings, self._source, self._settings = gradings, gradings[-1], settings
        self._scenarios = {scenario for scenario, _ in self._source.iter_case_digests()}
        self._judges = {judge.name for judge in grading.judges if self._has_same_base_url(judge)}
        self._source_names = self._match_agents()
        self._changed_components = find_changed_components([*self._source.settings.provenance, *settings.provenance])
        self._reused_count, self._refusal_counts = 0, Counter[str]()

    def copy_attempts(self, builder: RunBuilder, case: Case) -> None:
        """Fill each attempt at `case` that `builder` has planned from the source run, if that run can supply it."""
        for agent in self._settings.agents:
            refusal = next(self._iter_refusals(agent, case), None)
            stored = () if refusal else self._source.iter_attempts(self._source_names[agent.name], case.id)
            complete = {attempt.repeat: attempt for attempt in stored if not attempt.is_replay_required}
            for repeat, attempt_id in builder.list_attempt_ids(case.id, agent.name):
                if repeat in complete:
                    self._copy_attempt(builder, attempt_id, complete[repeat])
                else:
                    self._refusal_counts[refusal or "that run has no complete trace of the attempt"] += 1

    def format_note(self) -> str:
        total = format_count(self._reused_count + self._refusal_counts.total(), "attempt")
        refusals = "; ".join(f"{count:,} because {reason}" for reason, count in self._refusal_counts.most_common())
        note = f"Reused {self._reused_count:,} of {total} from {self._source.directory}."
        return f"{note} Not reused: {refusals}." if refusals else note

    def _copy_attempt(self, builder: RunBuilder, attempt_id: int, attempt: Attempt) -> None:
        """Copy `attempt` without its side spend. The agent's usage remains, because it determines the credits."""
        assert attempt.trace_id is not None
        trace = replace(self._source.load_trace(attempt), retried_calls=[], customer_calls=[], failed_requests=[])
        judgments = self._source.load_judgments(attempt.trace_id)
        judgments = [replace(judgment, calls=[]) for judgment in judgments if judgment.judge in self._judges]
        builder.add_reused_trace(attempt_id, trace, judgments, self._source.load_labels(attempt.trace_id))
        self._reused_count += 1

    def _iter_refusals(self, agent: AgentSpec, case: Case) -> Iterator[str]:
        """Yield the reasons why a stored attempt of `agent` at `case` might differ from a new one."""
        old, new = self._source.settings, self._settings
        if agent.kind in ("http", "python"):
            yield "an own agent's code is not known to be unchanged"
        if agent.name not in self._source_names:
            yield "the agent is new or has other settings"
        if not self._has_same_base_url(agent):
            yield "the agent's base URL differs"
        if (old.limits.max_steps, old.limits.time_limit) != (new.limits.max_steps, new.limits.time_limit):
            yield "--max-steps or --time-limit differs"
        if case.scenario.customer and not (
            _get_identity(old.customer) == _get_identity(new.customer)
            and (new.customer is None or self._has_same_base_url(new.customer))
        ):
            yield "the simulated customer differs"
        if not old.provenance:
            yield "that run records no provenance"
        if changed := [component for component in self._changed_components if _depends_on(case, component)]:
            yield f"the provenance differs ({', '.join(changed)})"
        if case.id not in self._scenarios:
            yield "the scenario is new"
        # `score --bank` can replace a scenario's prompt and reference, so a trace may stem from any grading's version.
        elif any(_get_input(run.load_case(case.id), agent) != _get_input(case, agent) for run in self._gradings):
            yield "the scenario's input changed"

    def _match_agents(self) -> dict[str, str]:
        """Return the source's name for each agent. No two agents share a source, which would make them agree."""
        names: dict[str, str] = {}
        pairs = [(new, old) for new in self._settings.agents for old in self._source.settings.agents]
        for new, old in sorted(pairs, key=lambda pair: pair[0].name != pair[1].name):
            if _get_identity(new) == _get_identity(old) and new.name not in names and old.name not in names.values():
                names[new.name] = old.name
        return names

    def _has_same_base_url(self, spec: AgentSpec) -> bool:
        recorded = self._source.settings.addresses
        return all(recorded.get(variable) == url for variable, url in list_base_url_overrides([spec]))


def _get_identity(spec: AgentSpec | None) -> object:
    return spec and spec.model_dump(exclude={"name", "key_env"})


def _get_input(case: Case, agent: AgentSpec) -> object:
    references = case.scenario.references if agent.model == "reference" else None
    return case.input_digest, case.policy, agent.prompt or case.prompt, references


def _depends_on(case: Case, component: str) -> bool:
    """Return whether a replay of `case` depends on the provenance `component`."""
    tools = (f"{PYTHON_TOOL_PREFIX}{tool.python}" for tool in case.bank_config.definition.tools)
    return not component.startswith(PYTHON_TOOL_PREFIX) or component in tools
