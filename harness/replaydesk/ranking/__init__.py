"""Ranks models from pairwise comparisons of their attempts."""
