"""Mock helpdesk and shop tools, and the state that they modify."""
