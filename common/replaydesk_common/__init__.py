"""Errors, JSON values, formatting and file readers. This package has no domain knowledge."""
