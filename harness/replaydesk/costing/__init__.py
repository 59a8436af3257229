"""Cost computation for stored runs and usage logs, and cost estimates for planned runs."""
