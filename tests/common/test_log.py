import logging

import pytest
import structlog

from replaydesk_common.log import get_logger, log_to_stderr


def test_library_logging_uses_host_handlers_and_changes_no_configuration(caplog, capsys):
    get_logger().info("below the default level")
    get_logger().warning("request failed", cause="line one\nline two")
    assert caplog.record_tuples == [("replaydesk", logging.WARNING, r"request failed cause='line one\nline two'")]
    assert capsys.readouterr() == ("", "")
    assert not structlog.is_configured()
    assert logging.getLogger("replaydesk").handlers == []


@pytest.mark.parametrize(("level", "expected_line_count"), [("", 1), ("info", 2), ("ERROR", 0), ("invalid", 1)])
def test_log_to_stderr_applies_level_variable_and_restores_logger(monkeypatch, capsys, level, expected_line_count):
    monkeypatch.setenv("REPLAYDESK_LOG", level)
    with log_to_stderr():
        get_logger().info("first")
        get_logger().warning("second")
    assert len(capsys.readouterr().err.splitlines()) == expected_line_count
    logger = logging.getLogger("replaydesk")
    assert (logger.handlers, logger.level, logger.propagate) == ([], logging.NOTSET, True)
