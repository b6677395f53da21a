"""Pictures and sentences for the traffic puzzle."""
