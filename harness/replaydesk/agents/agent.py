"""The base class of all agents."""

from replaydesk.simulation.session import Session


class Agent:
    """An agent calls tools on a `Session` and ends each turn with `end_turn`, until that returns no messages."""

    async def run_attempt(self, session: Session) -> None:
        """Run one attempt, recording its events in `session.trace`.

        Raise `ProviderError` if the provider fails, and `AttemptTerminated` if the agent itself causes an early stop.
        """
        raise NotImplementedError

    @property
    def halt_reason(self) -> str | None:
        """The reason why all further attempts would fail, or None."""
        return None

    async def close(self) -> None:
        pass
