"""Readers for each file format, and the writer for ours."""
