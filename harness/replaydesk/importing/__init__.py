"""Convert recorded conversations to a run, and draft checks for a captured bank."""
