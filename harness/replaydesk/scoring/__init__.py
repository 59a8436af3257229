"""Computes a verdict from a trace."""
