"""The estimated cost of a run, computed from its prompts and references without calling a model."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from replaydesk.analysis.mix import NO_CATEGORY
from replaydesk.costing.accumulator import CategorizedCharges
from replaydesk.costing.dry_run import DryRunSession, execute_dry_run
from replaydesk.costing.estimated_pricing import EstimatedPricing
from replaydesk.costing.forecast import VolumeForecast
from replaydesk.costing.side_estimate import SideEstimate
from replaydesk.costing.token_profile import TokenProfile, UsageProfile
from replaydesk.records.agent_spec import AgentSpec
from replaydesk.store.run import Run
from replaydesk_billing import Charge, Tariff, Tokens
from replaydesk_scenarios.case import Bank, Case


class AttemptSize(NamedTuple):
    calls: float
    input_tokens: float
    output_tokens: float


class ModelEstimate:
    """The estimated charges of one model on one bank, with a warm and a cold cache. Each scenario counts once."""

    def __init__(self, spec: AgentSpec, tariff: Tariff, usage_profile: UsageProfile | None) -> None:
        self.spec, self.usage_profile = spec, usage_profile
        self.pricing = EstimatedPricing(spec, tariff)
        self.warm, self.cold = CategorizedCharges(), CategorizedCharges()
        self.no_reference_count = 0  # scenarios without a reference
        self.unmeasured_count = 0  # scenarios that are absent from `usage_profile`
        self._call_count = self._input_tokens = self._output_tokens = Fraction()

    def add_case(self, case: Case, reference_profile: TokenProfile) -> None:
        """Add the expected charges of one attempt at `case`, resized to `usage_profile` if there is one."""
        profiles = [(reference_profile, 1)]
        if measured := self.usage_profile:
            histogram = measured.by_scenario.get(case.id, measured.overall)
            profiles = list(histogram.iter_weighted_profiles(reference_profile))
            self.unmeasured_count += case.id not in measured.by_scenario
        self.no_reference_count += not case.scenario.references
        warm_sum, cold_sum, total_weight = Charge(), Charge(), sum(weight for _, weight in profiles)
        for profile, weight in profiles:
            tokens = self.pricing.list_tokens(profile)
            (warm_charge, cold_charge), total_tokens = self.pricing.price_tokens(tokens), sum(tokens, Tokens())
            self.pricing.add_batch_charges(tokens, weight, total_weight)
            warm_sum += warm_charge * weight
            cold_sum += cold_charge * weight
            self._call_count += Fraction(len(tokens) * weight, total_weight)
            self._input_tokens += Fraction(total_tokens.prompt * weight, total_weight)
            self._output_tokens += Fraction(total_tokens.output * weight, total_weight)
        category = case.scenario.category or NO_CATEGORY
        self.warm.add_charges([(warm_sum / total_weight, category, None)])
        self.cold.add_charges([(cold_sum / total_weight, category, None)])

    @property
    def attempt_size(self) -> AttemptSize:
        """The mean number of calls, input tokens and output tokens per attempt."""
        totals = self._call_count, self._input_tokens, self._output_tokens
        return AttemptSize(*(float(total / self.warm.overall.attempt_count) for total in totals))


@dataclass
class EstimateReport:
    bank_name: str
    scenario_count: int
    repeat: int
    tariff: Tariff
    models: dict[str, ModelEstimate]
    categories: set[str]
    forecast: VolumeForecast | None
    side_estimates: list[SideEstimate]

    @property
    def attempt_count(self) -> int:
        """The number of attempts per model."""
        return self.scenario_count * self.repeat

    def compute_run_charge(self, charges: CategorizedCharges) -> Charge:
        """Return the total of `charges`, a model's warm-cache or cold-cache charges, multiplied by `repeat`."""
        return charges.overall.total * self.repeat

    def compute_total_spend(self) -> tuple[Charge, Charge]:
        """Return the warm-cache and cold-cache charges of the whole run: agents, judges and the customer."""
        pairs = [(model.warm.overall.total, model.cold.overall.total) for model in self.models.values()]
        pairs += [(side.warm, side.cold) for side in self.side_estimates]
        warm_charges, cold_charges = zip(*pairs, strict=True)
        return sum(warm_charges, Charge()) * self.repeat, sum(cold_charges, Charge()) * self.repeat

    def compute_batch_spend(self) -> tuple[Charge, Charge] | None:
        """Return `compute_total_spend` at the batch tier, or None if a model has no batch API."""
        pricings = [model.pricing for model in self.models.values()] + [side.pricing for side in self.side_estimates]
        if not all(pricing.has_batch_api for pricing in pricings):
            return None
        warm_charges, cold_charges = zip(*((p.batch_warm, p.batch_cold) for p in pricings), strict=True)
        return sum(warm_charges, Charge()) * self.repeat, sum(cold_charges, Charge()) * self.repeat


async def estimate_models(
    bank: Bank, specs: list[AgentSpec], tariff: Tariff, like: Run | None, side_estimates: list[SideEstimate]
) -> dict[str, ModelEstimate]:
    """Return an estimate for each of `specs` by name, with call counts and output sizes from `like` if given.

    Add each attempt to `side_estimates` too.
    """
    estimates = {
        spec.name: ModelEstimate(spec, tariff, UsageProfile(like, spec.name) if like else None) for spec in specs
    }
    for case in bank.cases:
        # Models with the same prompt share one dry run.
        dry_runs: dict[tuple[str | None, ...], tuple[DryRunSession, TokenProfile]] = {}
        for spec in specs:
            if (key := (spec.prompt, spec.mode, spec.reply_mode)) not in dry_runs:
                dry_run = await execute_dry_run(case, spec)
                dry_runs[key] = dry_run, TokenProfile.from_dry_run(dry_run)
            dry_run, profile = dry_runs[key]
            estimates[spec.name].add_case(case, profile)
            for side_estimate in side_estimates:
                side_estimate.add_dry_run(dry_run)
    return estimates
