"""Measures a judge's stability and its agreement with labels, bundled examples or a second judge."""
