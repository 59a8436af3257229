"""The environment of an attempt: the session and the simulated customer."""
