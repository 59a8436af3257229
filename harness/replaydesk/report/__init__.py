"""Render results as terminal text, HTML, Markdown, CSV, JUnit and JSON."""
