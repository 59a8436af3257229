"""Model clients built on the OpenAI and Anthropic SDKs."""
