"""Fits the Bradley-Terry model: P(A beats B) = 1 / (1 + exp(strength of B - strength of A))."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize  # type: ignore[import-untyped]
from scipy.sparse import coo_array  # type: ignore[import-untyped]
from scipy.sparse.csgraph import connected_components  # type: ignore[import-untyped]
from scipy.special import expit, log_expit  # type: ignore[import-untyped]

from replaydesk.ranking.ratings import DisconnectedGraphError, ModelRating, PairwiseOutcome, Ranking
from replaydesk.stats.rates import Z_95
from replaydesk_common.errors import InputError

MAX_MODELS = 1_000
Array = NDArray[np.float64]


def compute_ranking(outcomes: Sequence[PairwiseOutcome]) -> Ranking:
    models = sorted({model for outcome in outcomes for model in outcome[:2]})
    if (model_count := len(models)) > MAX_MODELS:
        raise InputError(f"The comparisons contain {model_count:,} models, which exceeds the limit of {MAX_MODELS:,}.")
    if not outcomes:
        raise DisconnectedGraphError("No comparison is complete, so there is nothing to rank.")
    model_indices = {model: index for index, model in enumerate(models)}
    a, b = np.array([(model_indices[outcome.a], model_indices[outcome.b]) for outcome in outcomes]).T
    shares = np.array([outcome.share for outcome in outcomes]).round(6)  # treats 1e-20 and 1 - 1e-20 symmetrically
    wins = np.zeros((model_count, model_count))
    np.add.at(wins, (a, b), shares)
    np.add.at(wins, (b, a), 1 - shares)
    comparison_counts = wins + wins.T
    component_count, components = connected_components(comparison_counts > 0)
    if component_count > 1:
        unreachable = models[int(np.argmax(components != components[0]))]
        raise DisconnectedGraphError(
            f"The comparison graph has no path from '{models[0]}' to '{unreachable}', so they cannot be ranked."
        )
    # The maximum-likelihood estimate exists only if the win graph is strongly connected. Otherwise, add one tied
    # comparison per model.
    regularised = bool(connected_components(wins > 0, connection="strong")[0] > 1)
    adjusted_wins = wins + regularised * (comparison_counts > 0) / (2 * (model_count - 1))
    strengths = _fit_strengths(adjusted_wins)
    residuals = shares - expit(strengths[a] - strengths[b])
    margins = Z_95 * np.sqrt(
        _compute_variances(_compute_information_matrix(strengths, adjusted_wins), outcomes, a, b, residuals)
    )
    ratings = [
        ModelRating(model, strength, (strength - margin, strength + margin), win_count / total, round(total))
        for model, strength, margin, win_count, total in zip(
            models,
            *(values.tolist() for values in (strengths, margins, wins.sum(1), comparison_counts.sum(1))),
            strict=True,
        )
    ]
    return Ranking(sorted(ratings, key=lambda rating: -round(rating.strength, 6)), regularised)


def _fit_strengths(wins: Array) -> Array:
    """Return the maximum-likelihood strengths for the matrix `wins`. A penalty term constrains their mean to 0."""

    def compute_loss(strengths: Array) -> tuple[float, Array]:
        differences = strengths[:, None] - strengths
        gradient_terms, total = wins * expit(-differences), strengths.sum()
        return total**2 / 2 - (wins * log_expit(differences)).sum(), total + gradient_terms.sum(0) - gradient_terms.sum(
            1
        )

    def compute_hessian(strengths: Array) -> Array:
        return _compute_information_matrix(strengths, wins) + 1

    solution = minimize(
        compute_loss, np.zeros(len(wins)), jac=True, hess=compute_hessian, method="trust-exact", tol=1e-9
    )
    return np.asarray(solution.x - solution.x.mean())


def _compute_information_matrix(strengths: Array, wins: Array) -> Array:
    probabilities = expit(strengths[:, None] - strengths)
    weights = (wins + wins.T) * probabilities * probabilities.T
    return np.asarray(np.diag(weights.sum(1)) - weights)


def _compute_variances(
    information: Array, outcomes: Sequence[PairwiseOutcome], a: Array, b: Array, residuals: Array
) -> Array:
    """Return, per model, the larger of the variance from `information` and the cluster-robust sandwich variance."""
    model_count = len(information)
    covariance = np.linalg.inv(information + 1 / model_count) - 1 / model_count
    cluster_indices: dict[str | int, int] = {}
    clusters = [cluster_indices.setdefault(outcome.scenario, len(cluster_indices)) for outcome in outcomes]
    scores = coo_array(
        (np.r_[residuals, -residuals], (clusters * 2, np.r_[a, b])), (len(cluster_indices), model_count)
    ).tocsr()
    scatter = (scores.T @ scores).toarray() * len(cluster_indices) / max(len(cluster_indices) - 1, 1)
    return np.asarray(np.maximum(np.diag(covariance), np.diag(covariance @ scatter @ covariance)))
