"""The `check` operation: validate a bank by mutation testing."""

from replaydesk.execution.progress import ProgressTracker, ignore_progress
from replaydesk.mutation.bank_validation import BankValidationReport, validate_bank
from replaydesk.operations.project import BankSource, Names, load_bank
from replaydesk.operations.python_code import open_case_code


async def check_bank(
    bank: BankSource = None, *, only: Names = (), progress: ProgressTracker = ignore_progress
) -> BankValidationReport:
    """Replay the references and mutants of `bank`, without calling a model.

    With `only`, bank-level checks need not be able to fail, because they may target other scenarios.
    """
    selection = load_bank(bank, only)
    with open_case_code(selection.cases):
        return await validate_bank(selection, is_complete_bank=not only, progress=progress)
