"""Traffic boards in and out."""
