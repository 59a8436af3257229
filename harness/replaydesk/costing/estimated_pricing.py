"""The price of estimated token counts for one model, with a warm and a cold cache."""

from replaydesk.costing.token_profile import TokenProfile
from replaydesk.providers.client import BATCH_TIER
from replaydesk.providers.environment import resolve_endpoint
from replaydesk.records.agent_spec import AgentSpec
from replaydesk_billing import Call, Charge, Tariff, Tokens, cold, meter


class EstimatedPricing:
    def __init__(self, spec: AgentSpec, tariff: Tariff) -> None:
        self.spec, self._tariff, self._endpoint = spec, tariff, resolve_endpoint(spec)
        self.has_batch_api = self._endpoint.provider.has_batch_api
        self.batch_warm = self.batch_cold = Charge()  # of one repeat
        rates = {line.bucket: line.rate for line in tariff.explain(self._build_call(Tokens(1, 1, 1))).lines}
        self.has_cache_read_rate = rates["cache_read"] is not None
        self._charges_for_writes = (rates["cache_write"] or 0) > (rates["input"] or 0)

    def list_tokens(self, profile: TokenProfile) -> list[Tokens]:
        """Return the tokens of each call of `profile` with a warm cache."""
        return list(profile.iter_warm_cache_tokens(self.has_cache_read_rate, self._charges_for_writes))

    def price_tokens(self, tokens: list[Tokens], is_batched: bool = False) -> tuple[Charge, Charge]:
        """Return the warm-cache and cold-cache charges of an attempt whose calls have `tokens`."""
        calls = [self._build_call(call_tokens, is_batched) for call_tokens in tokens]
        return self._tariff.price(calls), self._tariff.price(map(cold, calls))

    def add_batch_charges(self, tokens: list[Tokens], weight: int = 1, total_weight: int = 1) -> None:
        """Add `weight / total_weight` of the batch-tier charges of `tokens` to `batch_warm` and `batch_cold`."""
        if self.has_batch_api:
            warm_charge, cold_charge = self.price_tokens(tokens, is_batched=True)
            self.batch_warm += warm_charge * weight / total_weight
            self.batch_cold += cold_charge * weight / total_weight

    def _build_call(self, tokens: Tokens, is_batched: bool = False) -> Call:
        tier, provider = self.spec.options.get("service_tier"), self._endpoint.provider.billing_id
        return meter(
            self._endpoint.model,
            tokens,
            provider=provider,
            region=self._endpoint.billing_region,
            service_tier=BATCH_TIER if is_batched else tier and str(tier),
        )
