"""The hook through which every paid request is admitted against a budget and has its usage recorded."""

from contextlib import AbstractAsyncContextManager, nullcontext
from contextvars import ContextVar

from replaydesk.records.usage import UsageOwner
from replaydesk_billing import Call


class RequestMeter:
    """Admits every request and records nothing. The scheduler sets a subclass as `current_meter` for each job."""

    def admit_request(self, owner: UsageOwner, max_usage: Call | None = None) -> AbstractAsyncContextManager[None]:
        """Return a context that reserves the cost of one request. `max_usage` is an upper bound on its usage.

        Entering waits until the request fits the budget, and raises BudgetExhaustedError if it never will.
        """
        return nullcontext()

    def record_call(self, owner: UsageOwner, call: Call) -> None:
        """Record `call`, the usage in a response from `owner`.

        Call this before the context of `admit_request` exits.
        """


current_meter: ContextVar[RequestMeter] = ContextVar("current_meter", default=RequestMeter())  # noqa: B039
