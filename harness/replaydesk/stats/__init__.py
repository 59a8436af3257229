"""Confidence intervals and hypothesis tests over plain numbers."""
