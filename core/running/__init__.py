"""This package runs a search a slice at a time, within limits on time and memory."""
