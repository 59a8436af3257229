"""A test for each scenario: pytest examples/pytest_suite"""

from pathlib import Path

from shop_agent import handle

from replaydesk import scenario_tests

test_shop = scenario_tests(handle, Path(__file__).with_name("bank"))
