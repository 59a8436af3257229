"""The parsers that the readers of agent logs and traces share: messages, model calls and spans."""
