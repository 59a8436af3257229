"""The project's settings for findings: the link to a ticket, and the dismissals."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import TypedDict

from replaydesk.analysis.audit import Audit
from replaydesk.operations.project import Project
from replaydesk.store.dismissals import DISMISSALS_FILENAME, ID_COLUMN, REASON_COLUMN, read_dismissals, save_dismissals
from replaydesk_common.errors import InputError
from replaydesk_common.formatting import format_name_list

# `{id}` must follow the host, so that a ticket id cannot select the scheme or the host of a link.
_TICKET_URL_PATTERN = re.compile(r"https?://[^\s/?#{}]+[/?#]\S*\{id\}\S*", re.IGNORECASE)


class WorklistSettings(TypedDict):
    ticket_url: str | None
    dismissals: Mapping[str, str]


def get_dismissals_path() -> Path:
    """Return the path of the dismissals: beside the project file or, without one, in the working directory."""
    return Project.load_nearest().directory / DISMISSALS_FILENAME


def load_worklist_settings(ticket_url: str | None = None) -> WorklistSettings:
    """Return the project's settings, with `ticket_url` in place of its template if given."""
    ticket_url = ticket_url or Project.load_nearest().file.ticket_url
    if ticket_url and not _TICKET_URL_PATTERN.fullmatch(ticket_url):
        raise InputError(
            f"The ticket URL {ticket_url!r} must be an http or https URL with {{id}} after the host, "
            "such as https://example.zendesk.com/agent/tickets/{id}."
        )
    path = get_dismissals_path()
    return WorklistSettings(ticket_url=ticket_url, dismissals=read_dismissals(path) if path.exists() else {})


def dismiss_findings(audit: Audit, reasons: Mapping[str, str]) -> None:
    """Store `reasons`, keyed by finding id. Raise InputError, and store nothing, if `audit` lacks one of the ids."""
    reasons = {finding_id.strip().lower(): reason.strip() for finding_id, reason in reasons.items()}
    if missing_ids := [finding_id for finding_id, reason in reasons.items() if not reason]:
        raise InputError(f"Dismissing {format_name_list(missing_ids)} requires a reason: give --reason TEXT.")
    violations = (violation for violation in audit.iter_violations() if violation.compute_finding_id() in reasons)
    findings = {finding.id: finding for finding in map(audit.build_finding, violations)}
    if unknown_ids := [finding_id for finding_id in reasons if finding_id not in findings]:
        raise InputError(
            f"Nothing was dismissed: this audit has no finding with the id {format_name_list(unknown_ids)}. "
            "The worklist and --csv give each finding's id."
        )
    rows = (
        {ID_COLUMN: key, REASON_COLUMN: reasons[key], "ticket": finding.ticket or "", "check": finding.check}
        for key, finding in findings.items()
    )
    save_dismissals(get_dismissals_path(), rows)
