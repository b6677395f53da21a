"""Test cases for the online judges' link problems, HDU 1175 and POJ 1101."""
