"""The single-file HTML report. Python renders all markup; the page's scripts only display, filter and label it."""

from replaydesk.report.html.page import write_html

__all__ = ["write_html"]
