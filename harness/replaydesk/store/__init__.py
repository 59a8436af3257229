"""Persistence of runs. A run is a directory with a SQLite database and files of cached judge responses."""
