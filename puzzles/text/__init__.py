"""From bytes to lines and cells: what the readers of all formats share."""
