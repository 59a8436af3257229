"""Replacement of personal data with pseudonyms."""
