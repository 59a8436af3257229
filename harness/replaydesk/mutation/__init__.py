"""Mutation testing of a bank's checks, without model calls."""
