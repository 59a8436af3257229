"""The messages that `calibrate` and `rank` write to standard error."""

from replaydesk.cli.progress import print_warning
from replaydesk.operations.judge_jobs import JudgeSpend
from replaydesk.report.judge_spend import format_job_plan, iter_stop_warnings


def print_job_plan(spend: JudgeSpend, *, dry_run: bool) -> None:
    print_warning(format_job_plan(spend, dry_run))


def print_stop_warnings(spend: JudgeSpend) -> None:
    for warning in iter_stop_warnings(spend):
        print_warning(warning)
