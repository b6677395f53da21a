"""Programs on a plain grid, whose conventions are worked out by probes. See `recognition`."""
