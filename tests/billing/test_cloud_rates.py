from decimal import Decimal

import pytest

from replaydesk_billing import Tokens, meter


@pytest.mark.parametrize(
    ("model", "provider", "region", "expected_input_rate"),
    [
        ("global.anthropic.claude-sonnet-4-5-20250929-v1:0", "aws", None, "3"),
        ("us.anthropic.claude-sonnet-4-5-20250929-v1:0", None, None, "3.3"),
        ("anthropic.claude-sonnet-5-5", "aws", None, "2.2"),
        ("us.anthropic.claude-opus-4-6-v1", "aws", None, "5.5"),
        ("us.anthropic.claude-3-5-sonnet-20241022-v2:0", "aws", None, "3"),
        ("arn:aws:bedrock:us-east-1:1:inference-profile/global.anthropic.claude-sonnet-5-5", "aws", None, "2"),
        ("us.amazon.nova-pro-v1:0", None, None, "0.8"),
        ("us.anthropic.claude-sonnet-4-5-20250929-mini-v1:0", "aws", None, None),
        ("claude-sonnet-5-5", "google", "global", "2"),
        ("claude-sonnet-4-5@20250929", "google", "regional", "3.3"),
        ("claude-3-7-sonnet@20250219", "google", "regional", "3"),
    ],
)
def test_reseller_list_rate(model, provider, region, expected_input_rate):
    rates = meter(model, Tokens(input=1), provider=provider, region=region).list_rates
    assert rates.input == (expected_input_rate and Decimal(expected_input_rate))


def test_bedrock_arn_without_a_model_id_has_no_rate():
    """The response names the model, but not whether the profile is regional."""
    arn = "arn:aws:bedrock:us-east-1:1:application-inference-profile/abc"
    assert meter(arn, Tokens(input=1), provider="aws", served_model="claude-sonnet-5-5").list_rates.input is None
