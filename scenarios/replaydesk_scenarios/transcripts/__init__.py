"""Parse helpdesk exports and agent message logs into one ticket model."""
