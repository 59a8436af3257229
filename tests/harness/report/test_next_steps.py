"""The commands that are suggested under "Next"."""

import pytest

from tests.support.provider import Reply

pytestmark = pytest.mark.slow


def test_init_suggests_cd_only_for_another_directory(cli):
    assert "cd shop" in cli("init", "shop").out
    assert "cd ." not in cli("init", ".").out


def test_confirmation_is_not_suggested_for_a_candidate_that_is_worse(cli, provider):
    provider.responder = lambda request: Reply()
    output = cli("run", "support", "-m", "reference", "-m", "openai:silent", "--out", "run").out
    assert "replaydesk compare run" in output
    comparison = cli.json("compare", "run")
    assert comparison["result"] == "worse" and any(fatal["remaining_repeats"] for fatal in comparison["new_fatals"])
    assert "--resume" not in cli("compare", "run").out
