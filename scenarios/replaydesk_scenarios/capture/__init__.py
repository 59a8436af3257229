"""Split tickets into moments and write them as a bank."""
