from hashlib import sha256

import orjson
import pytest

from replaydesk.importing.check_drafting import _DraftResponse
from replaydesk.judging.validation import JudgeResponse
from replaydesk.providers.structured import build_response_schema
from replaydesk.ranking.pairwise_judge import PreferenceResponse
from replaydesk.simulation.llm_customer import CustomerModelResponse


@pytest.mark.parametrize(
    ("response_model", "released_digest"),
    [
        (JudgeResponse, "a72f99174f923e67"),
        (PreferenceResponse, "21d68e0a520d46c3"),
        (CustomerModelResponse, "238b9522d17892f5"),
        (_DraftResponse, "002485496919909d"),
    ],
)
def test_generated_schema_is_byte_identical_to_released_schema(response_model, released_digest):
    """Keys are not sorted, because property order determines the order in which a model generates the fields."""
    assert sha256(orjson.dumps(build_response_schema(response_model))).hexdigest()[:16] == released_digest
