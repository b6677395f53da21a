"""Mazes in and out."""
