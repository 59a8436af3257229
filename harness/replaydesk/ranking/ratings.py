"""The input and output types of the Bradley-Terry fit. Importing them does not import SciPy."""

from dataclasses import dataclass
from typing import NamedTuple

from replaydesk.stats.rates import Interval
from replaydesk_common.errors import InputError


class PairwiseOutcome(NamedTuple):
    a: str
    b: str
    share: float  # the fraction of the win assigned to `a`
    scenario: str | int  # the cluster key: outcomes of one scenario are not independent


@dataclass
class ModelRating:
    model: str
    strength: float  # log scale, mean 0
    strength_ci: Interval
    win_rate: float
    comparisons: int


class Ranking(NamedTuple):
    ratings: list[ModelRating]  # in descending order of strength
    regularised: bool


class DisconnectedGraphError(InputError):
    """The comparison graph is empty or has more than one connected component."""
