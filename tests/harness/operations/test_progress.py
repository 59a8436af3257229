import gzip
from contextlib import contextmanager
from dataclasses import dataclass, field

import pytest

from replaydesk.operations.capture import capture_bank
from replaydesk.operations.check import check_bank
from replaydesk.operations.cost import price_usage
from replaydesk.operations.import_transcripts import import_transcripts
from replaydesk_common.errors import InputError
from tests.scenarios.ticket_factories import MessageSpec, write_export

CONVERSATION = [MessageSpec("customer", "Where is my order?"), MessageSpec("bot", "It is on its way.")]
USAGE_HEADER, USAGE_ROW = "model,input_tokens,output_tokens\n", "gpt-6-luna,1000,10\n"


@dataclass
class ProgressRecorder:
    phases: list = field(default_factory=list)  # the label, job count and completed count of each phase that ended

    @contextmanager
    def __call__(self, job_count, label=""):
        counts = []
        try:
            yield lambda budget=None, count=1: counts.append(count)
        finally:
            self.phases.append((label, job_count, sum(counts)))


@pytest.mark.parametrize("format_name", ["intercom", "csv"])
async def test_import_reports_bytes_and_then_tickets(tmp_path, format_name):
    path, progress = write_export(tmp_path, format_name, *[CONVERSATION] * 3), ProgressRecorder()
    await import_transcripts(path, format_name, out=tmp_path / "run", read_progress=progress)
    assert progress.phases == [("Reading", path.stat().st_size, path.stat().st_size), ("Processing", 3, 3)]


@pytest.mark.slow
async def test_capture_reports_tickets_and_check_reports_scenarios(tmp_path):
    path, progress = write_export(tmp_path, "intercom", *[CONVERSATION] * 3), ProgressRecorder()
    await capture_bank(path, "intercom", tmp_path / "bank", read_progress=progress)
    await check_bank(tmp_path / "bank", progress=progress)
    assert progress.phases[1:] == [("Processing", 3, 3), ("", 3, 3)]


def test_cost_reports_compressed_bytes_and_then_rows(tmp_path):
    path, progress = tmp_path / "usage.csv.gz", ProgressRecorder()
    size = path.write_bytes(gzip.compress((USAGE_HEADER + USAGE_ROW * 300).encode()))
    price_usage(path, plan="richpanel-2026-10", progress=progress)
    assert progress.phases == [("Reading", size, size), ("Pricing", 300, 300)]


def test_invalid_row_ends_the_phase_before_the_error_is_handled(tmp_path):
    path, progress = tmp_path / "usage.csv", ProgressRecorder()
    path.write_text(f"{USAGE_HEADER},1,1\n{USAGE_ROW}")
    with pytest.raises(InputError, match="model is empty") as error:
        price_usage(path, plan="richpanel-2026-10", progress=progress)
    assert error.traceback  # which still references the suspended reader
    assert [label for label, *_ in progress.phases] == ["Reading"]
