"""Reader for tau-bench and tau2-bench results: one message log and one reward for each trial of a task."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from replaydesk_common.json_paths import Json
from replaydesk_common.records import RecordError
from replaydesk_scenarios.transcripts.formats.fields import get_first_value, get_list, get_text
from replaydesk_scenarios.transcripts.formats.json_layout import JsonLayout, has_any_key
from replaydesk_scenarios.transcripts.formats.json_reader import JsonReader
from replaydesk_scenarios.transcripts.formats.logs.transcript import parse_transcript
from replaydesk_scenarios.transcripts.formats.protocol import RawTicket, ReadContext
from replaydesk_scenarios.transcripts.ticket import Ticket

_CONTROL_TOKEN = re.compile(r"###(STOP|TRANSFER|OUT-OF-SCOPE)###")
_FILE_SUFFIX = re.compile(r"(\.[A-Za-z]+)?(\.gz)?(:\d+|\[\d+\])*(\.simulations\[\d+\])?$")
# With these termination reasons, the reward of 0 does not measure the agent.
_OUTAGE_REASONS = ("infrastructure_error", "user_error", "unexpected_error")


class TauBenchReader(JsonReader):
    """A `JsonReader` that yields each simulation of a tau2 results object, with the `info` of its run."""

    def iter_raw_tickets(self, paths: Sequence[Path], context: ReadContext) -> Iterator[RawTicket | RecordError]:
        for item in super().iter_raw_tickets(paths, context):
            if isinstance(item, RecordError) or "simulations" not in item.ticket_fields:
                yield item
                continue
            simulations = get_list(item.ticket_fields, "simulations")
            context.statistics.expected_ticket_count += len(simulations) - 1
            for index, simulation in enumerate(simulations):
                location = f"{item.location}.simulations[{index}]"
                if isinstance(simulation, dict):
                    fields = simulation | {"info": item.ticket_fields.get("info")}
                    yield RawTicket(location, location, fields, get_list(simulation, "messages"))
                else:
                    yield RecordError(location, "a simulation must be an object.")


def parse_ticket(raw_ticket: RawTicket) -> Ticket:
    fields = raw_ticket.ticket_fields
    if not raw_ticket.entries:
        key = "traj" if "traj" in fields else "messages"
        cause = "`ticks` of a voice run are not read" if fields.get("ticks") else "the trial crashed"
        raise ValueError(f"`{key}` is empty: {cause}, so `reward` is not a valid result for the agent.")
    if (reason := fields.get("termination_reason")) in _OUTAGE_REASONS:
        raise ValueError(f"the trial ended with {reason}, so `reward` is not a valid result for the agent.")
    if not get_text(fields, "task_id") or get_first_value(fields, "reward", "reward_info.reward") is None:
        raise ValueError("`task_id` or `reward` is missing from the trial.")
    ticket = parse_transcript(raw_ticket if "traj" in fields else _convert_simulation(raw_ticket))
    # A file contains the trials of one model, so its stem is the model name. `info` sometimes names the wrong model.
    ticket.id, ticket.model = get_text(fields, "task_id"), _FILE_SUFFIX.sub("", Path(raw_ticket.location).name)
    for event in ticket.events:
        event.text = _CONTROL_TOKEN.sub("", event.text).strip()
    return ticket


def _convert_simulation(raw_ticket: RawTicket) -> RawTicket:
    """Return the tau2 simulation `raw_ticket` as a chat record."""
    simulation = raw_ticket.ticket_fields
    fields = {
        "trial": simulation.get("trial"),
        "reward": get_first_value(simulation, "reward_info.reward"),
        "created_at": get_first_value(simulation, "start_time", "timestamp"),
        "model": get_first_value(simulation, "info.agent_info.llm"),
        "category": get_first_value(simulation, "info.environment_info.domain_name"),
        "system": get_first_value(simulation, "policy", "info.environment_info.policy"),
    }
    messages = (message for entry in raw_ticket.entries for message in entry.get("tool_messages") or [entry])
    agent_messages = [_convert_message(message) for message in messages if message.get("requestor") != "user"]
    return RawTicket(raw_ticket.id, raw_ticket.location, fields, agent_messages)


def _convert_message(message: Json) -> Json:
    if message.get("role") == "user":  # its calls are the customer's own, such as restarting their phone
        return message | {"tool_calls": None}
    # The provider's own response has the cached token counts and the model that served the call.
    provider_fields = {key: get_first_value(message, f"raw_data.{key}") for key in ("usage", "model", "service_tier")}
    return message | {key: value for key, value in provider_fields.items() if value}


def _is_result(record: Json) -> bool:
    return has_any_key(record, "traj", "simulations") or ("task_id" in record and "termination_reason" in record)


READER = TauBenchReader(parse_ticket, JsonLayout(is_ticket=_is_result, entry_paths=("traj", "messages")), is_log=True)
