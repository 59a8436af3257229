"""Request judgments from a model, and validate its responses."""
