"""A judge solution in any language: its command, a run of it, and its output."""
