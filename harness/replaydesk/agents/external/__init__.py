"""Adapters for user-supplied agents, over HTTP, MCP or Python."""
