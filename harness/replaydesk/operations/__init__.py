"""One function for each command. An operation returns a result and prints nothing."""
