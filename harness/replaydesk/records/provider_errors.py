"""The ways in which a request can fail. `providers/classification.py` maps responses to them."""


class ProviderError(Exception):
    """A failed request. It is not attributed to the agent, unless a subclass says so."""


class Transient(ProviderError):
    """A retryable failure. `wait` is the delay in seconds that the server requested, if any."""

    def __init__(self, message: str, wait: float | None = None) -> None:
        super().__init__(message)
        self.wait = wait


class RateLimitError(Transient):
    """An HTTP 429 response that does not indicate an exhausted quota."""


class PermanentProviderError(ProviderError):
    """A failure that would recur on every later request."""


class NotFoundError(PermanentProviderError):
    """An HTTP 404 response."""


class BudgetExhaustedError(ProviderError):
    """The budget refused a request, which was therefore not sent."""


class ContextLengthError(ProviderError):
    """The request exceeds the model's context window."""


class RequestRejectedError(ProviderError):
    """The server rejected a request. `detail` is its error message, which may name the parameter at fault."""

    def __init__(self, message: str, detail: str = "") -> None:
        super().__init__(message)
        self.detail = detail


class SuspectedPermanentError(ProviderError):
    """A failure that is permanent if no request to the endpoint has succeeded, and otherwise affects one request."""


class MalformedOutputError(ProviderError):
    """The server rejected the model's output, which it may return as `generation`. An agent is scored for this."""

    def __init__(self, message: str, generation: str = "") -> None:
        super().__init__(message)
        self.generation = generation
