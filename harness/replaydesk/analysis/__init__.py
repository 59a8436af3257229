"""Metrics computed from stored verdicts and charges."""
