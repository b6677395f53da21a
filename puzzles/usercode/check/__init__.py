"""Holding what a user's search or heuristic returns against the truth."""
