"""The stage lays out a whole screen at once, so that no frame is ever half drawn."""
