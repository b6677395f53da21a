"""Traffic Jam (Rush Hour): slide cars until the target reaches the exit."""
