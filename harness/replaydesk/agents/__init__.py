"""Agent implementations: model, scripted, baseline and external."""
