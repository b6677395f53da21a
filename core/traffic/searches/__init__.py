"""These are the parts of the traffic searches that Gridlight teaches."""
