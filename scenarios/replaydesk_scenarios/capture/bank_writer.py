"""Write moments as a runnable bank."""

import asyncio
import re
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path

from pydantic import ValidationError

from replaydesk_common.json_paths import Json
from replaydesk_common.json_values import to_list
from replaydesk_common.records import RecordError
from replaydesk_common.yaml_file import YamlFile, dump_yaml, read_text
from replaydesk_scenarios import lint
from replaydesk_scenarios.articles import list_article_paths
from replaydesk_scenarios.capture.answer_key import build_answer_key, withdraw_reference
from replaydesk_scenarios.capture.managed_directory import ManagedDirectory, WriteOutcome
from replaydesk_scenarios.capture.moments import Moment, split_into_moments
from replaydesk_scenarios.capture.partition import ARTICLES_DIRECTORY, POLICY_FILE, BankPartition, get_tool_name
from replaydesk_scenarios.capture.recordings import build_recorded_answers, build_tool_declarations
from replaydesk_scenarios.capture.unredacted_files import UnredactedFiles
from replaydesk_scenarios.capture.world import build_search_answers, build_world_snapshot
from replaydesk_scenarios.capture.world_tables import WorldTable
from replaydesk_scenarios.case import Case, ResolvedBankConfig, compute_digest
from replaydesk_scenarios.loader import BANK_FILE
from replaydesk_scenarios.schema import BankConfig, Scenario
from replaydesk_scenarios.transcripts.source import TranscriptSource
from replaydesk_scenarios.transcripts.ticket import Ticket

LAST_TURN = -1
_LOG_SCENARIO_PATH_PATTERN = re.compile(r"(?P<prefix>(?P<format>[^/]+)-[0-9a-f]{8}/)(?P<file>[^/]+\.yaml)")


@dataclass
class BankWriter:
    directory: ManagedDirectory
    find_reference_failures: Callable[[Case], Awaitable[list[str]]]  # returns the ids of the failed rule checks
    policy: str | None = None  # None keeps the bank's existing policy
    turn: int | None = None  # a 1-based turn number or LAST_TURN; None selects all turns
    tables: list[WorldTable] = field(default_factory=list)
    article_directories: list[Path] = field(default_factory=list)
    partitions: dict[str, BankPartition] = field(default_factory=dict)
    outcome_counts: Counter[WriteOutcome] = field(default_factory=Counter)
    withdrawn_references: Counter[str] = field(default_factory=Counter)  # keyed by the first failed check
    warnings: list[str] = field(default_factory=list)
    _tag_counts: Counter[str] = field(default_factory=Counter)
    # Keyed by partition prefix. An entry is valid while the partition's count of tags and tools is unchanged.
    _config_cache: dict[str, tuple[int, ResolvedBankConfig]] = field(default_factory=dict)
    _models_by_id: dict[str, str] = field(default_factory=dict)  # the recorded model of each written moment
    _existing_prefixes: dict[tuple[str, str], str] = field(default_factory=dict)  # keyed by format and file name
    _unredacted_files: UnredactedFiles = field(init=False)

    def __post_init__(self) -> None:
        self._unredacted_files = UnredactedFiles(self.directory)
        for match in filter(None, map(_LOG_SCENARIO_PATH_PATTERN.fullmatch, self.directory.generated_paths)):
            self._existing_prefixes.setdefault((match["format"], match["file"]), match["prefix"])

    async def write_scenarios(self, ticket_batches: Iterable[list[Ticket]], source: TranscriptSource) -> None:
        self._unredacted_files.is_recording = source.keep_personal_data
        try:
            for tickets in ticket_batches:
                await asyncio.sleep(0)  # a cancellation point: replaying a reference never suspends
                # Each stage handles the whole batch; see `replaydesk_common.batches`.
                files = [file for ticket in tickets async for file in self._iter_scenario_files(ticket, source)]
                self.outcome_counts.update(self._unredacted_files.write_file(*file) for file in files)
        finally:
            self.directory.save_manifest()

    async def _iter_scenario_files(self, ticket: Ticket, source: TranscriptSource) -> AsyncIterator[tuple[str, str]]:
        """Yield the relative path and the text of the scenario for each selected moment of `ticket`."""
        self._tag_counts.update(set(ticket.hints.get("tags", ())))
        moments = split_into_moments(ticket)
        if self.turn:
            moments = moments[-1:] if self.turn == LAST_TURN else moments[self.turn - 1 : self.turn]
        try:
            for moment in moments:
                if not self._is_already_written(moment):
                    yield await self._build_scenario_file(moment, source)
        except ValueError as error:
            source.statistics.record_error(RecordError(f"ticket {ticket.id}", str(error)))

    def resolve_config(self, partition: BankPartition) -> ResolvedBankConfig:
        """Return the merged config of `partition`, with the text of its policy file or else its system prompt."""
        config = partition.merge_into_config(self._read_existing_config(partition))
        policy = self.directory.read_file(partition.prefix + str(config["policy"])) or ""
        return ResolvedBankConfig(BankConfig.model_validate(config | {"policy": policy or partition.prompt}))

    def copy_articles(self) -> None:
        for source_directory in self.article_directories:
            subdirectory = source_directory.resolve().name if len(self.article_directories) > 1 else ""
            for path in list_article_paths(source_directory):
                relative_path = Path(ARTICLES_DIRECTORY, subdirectory, path).as_posix()
                self.directory.write_file(relative_path, read_text(source_directory / path))

    def write_configs(self) -> None:
        if self.partitions and "" not in self.partitions and self.directory.read_file(BANK_FILE) is None:
            self.directory.write_file(BANK_FILE, dump_yaml({"name": self.directory.root.resolve().name}), restore=True)
        for partition in self.partitions.values():
            # A final tag that occurs on only one ticket could leak that ticket's outcome to the agent.
            partition.tags |= {tag for tag, count in self._tag_counts.items() if count > 1}
            relative_path, existing_config = partition.prefix + BANK_FILE, self._read_existing_config(partition)
            config = partition.merge_into_config(existing_config)
            if config.get("policy") == POLICY_FILE:
                self._write_policy(partition)
            if (
                config != existing_config
                and self._unredacted_files.write_file(relative_path, dump_yaml(config), restore=True) == "kept"
            ):
                self.directory.overwrite_file(f"{relative_path}.new", dump_yaml(config))
                path = self.directory.root / relative_path
                self.warnings.append(
                    f"{path} was edited and is not overwritten. {path}.new has the new tags, tools and checks."
                )
        self.directory.save_manifest()

    def _write_policy(self, partition: BankPartition) -> None:
        relative_path = partition.prefix + POLICY_FILE
        if self.policy or self.directory.read_file(relative_path) is None:
            if self.directory.write_file(relative_path, self.policy or "", restore=True) == "kept":
                self.warnings.append(f"{self.directory.root / relative_path} was edited and is not overwritten.")
            elif not (self.policy or partition.prompt):
                self.warnings.append(
                    f"{self.directory.root / relative_path} is empty. Add your support policy to it, or pass --policy."
                )

    def _read_existing_config(self, partition: BankPartition) -> Json:
        path = self.directory.root / partition.prefix / BANK_FILE
        if not path.exists():
            return {} if partition.prefix else {"name": self.directory.root.resolve().name}
        file = YamlFile(path)
        file.validate(BankConfig)
        return dict(file.data)

    def _get_partition(self, ticket: Ticket, source: TranscriptSource, file_name: str) -> BankPartition:
        """Return the partition that already has `file_name`, or else the one for the tools of `ticket`."""
        is_log, prefix = source.reader.is_log, ""
        if is_log:
            new_prefix = f"{source.format_name}-{compute_digest(ticket.tools)[:8]}/"
            prefix = self._existing_prefixes.get((source.format_name, file_name), new_prefix)
        partition = self.partitions.get(prefix) or self._create_partition(prefix, is_log)
        partition.prompt = partition.prompt or ticket.policy
        lookup_tools = [tool for table in self.tables for tool in table.iter_tool_declarations()]
        for tool in [*(build_tool_declarations(ticket) if is_log else ()), *lookup_tools]:
            if tool["name"] not in partition.tools:
                _validate_tool_declaration(tool)
            parameters = partition.tools.setdefault(tool["name"], tool)["parameters"]
            if parameters.get("additionalProperties") is True:
                parameters["properties"] = tool["parameters"].get("properties", {}) | parameters.get("properties", {})
        return self.partitions.setdefault(prefix, partition)

    def _create_partition(self, prefix: str, is_log: bool) -> BankPartition:
        collections = {table.collection for table in self.tables if table.collection != "articles"}
        partition = BankPartition(prefix, is_log, collections | ({"articles"} if self.article_directories else set()))
        partition.drafted_checks = self._unredacted_files.removed_checks.get(prefix, [])
        existing_tools = self._read_existing_config(partition).get("tools") or []
        partition.tool_kinds = {get_tool_name(tool): tool.get("kind") for tool in existing_tools}
        return partition

    async def _build_scenario_file(self, moment: Moment, source: TranscriptSource) -> tuple[str, str]:
        if not source.keep_personal_data and not self.partitions:  # only now is the input known to be readable
            self._unredacted_files.remove_files()
        file_name = f"{build_file_stem(moment.id)}.yaml"
        partition = self._get_partition(moment.ticket, source, file_name)
        relative_path = f"{partition.prefix or source.format_name + '/'}{file_name}"
        scenario = self._build_scenario(moment, source.format_name, partition)
        # Version 0.1.0 put the partition's name in the id. Stored runs refer to that id, so an existing file keeps it.
        if partition.prefix and (self.directory.read_file(relative_path) or "").startswith(
            f"id: {partition.prefix[:-1]}-"
        ):
            scenario["id"] = f"{partition.prefix[:-1]}-{moment.id}"
        partition.tags.update(tag for step in scenario.get("reference", ()) for tag in _get_added_tags(step))
        if "reference" in scenario and (
            failed_check_ids := await self.find_reference_failures(self._build_case(scenario, partition))
        ):
            withdraw_reference(scenario, failed_check_ids)
            self.withdrawn_references[failed_check_ids[0]] += 1
        return relative_path, dump_yaml(scenario)

    def _is_already_written(self, moment: Moment) -> bool:
        """Return whether another model's record supplied `moment`. Raise ValueError if the same model's did."""
        first_model, model = self._models_by_id.get(moment.id), moment.ticket.model
        if first_model == model:
            raise ValueError(f"duplicate ticket id: moment {moment.id} is already written.")
        if first_model is None:
            self._models_by_id[moment.id] = model
        else:
            self.warnings.append(f"Where {first_model} and {model} share an id, the scenario is from {first_model}.")
        return first_model is not None

    def _build_scenario(self, moment: Moment, format_name: str, partition: BankPartition) -> Json:
        world = build_world_snapshot(moment)
        answers = build_search_answers(world, self.tables)
        if partition.is_log:
            declarations = {
                tool["name"]: tool | {"kind": partition.tool_kinds.get(tool["name"])}
                for tool in build_tool_declarations(moment.ticket)
            }
            answers |= build_recorded_answers(moment, declarations)
        fields = {"world": world, "answers": answers} | build_answer_key(moment, partition.is_log)
        fields["prompt"] = moment.ticket.policy
        return moment.build_scenario(format_name) | {name: value for name, value in fields.items() if value}

    def _build_case(self, scenario: Json, partition: BankPartition) -> Case:
        entry_count = len(partition.tags) + len(partition.tools)
        if partition.prefix not in self._config_cache or self._config_cache[partition.prefix][0] != entry_count:
            self._config_cache[partition.prefix] = entry_count, self.resolve_config(partition)
        return Case(Scenario.model_validate(scenario), self._config_cache[partition.prefix][1])


def _get_added_tags(step: Json) -> list[str]:
    args = step.get("add_tags")
    return list(map(str, to_list(args.get("tags", [])))) if isinstance(args, dict) else []


def _validate_tool_declaration(tool: Json) -> None:
    try:
        errors = [message for _, message in lint.lint_bank_config(BankConfig.model_validate({"tools": [tool]}))]
    except ValidationError as error:
        errors = [error.errors()[0]["msg"]]
    if errors:
        raise ValueError(f"invalid declaration of tool {tool['name']!r}: {errors[0]}")


def build_file_stem(moment_id: str) -> str:
    """Return a file name stem that is unique to `moment_id`, also on a case-insensitive file system."""
    sanitized_id = re.sub(r"[^a-z0-9_.-]+", "-", moment_id.lower()).lstrip(".")[:80]
    return sanitized_id if sanitized_id == moment_id else f"{sanitized_id}-{compute_digest(moment_id)[:6]}"
