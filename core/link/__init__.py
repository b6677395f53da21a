"""Lianliankan: join two equal tiles with at most two corners, or clear the board so."""
