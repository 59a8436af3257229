"""Scheduling of attempts and judge jobs under concurrency and budget limits."""
