"""The searches that the traffic puzzle teaches, written to be read."""
