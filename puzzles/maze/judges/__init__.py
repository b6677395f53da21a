"""Test cases for the online judge's maze problem, HDU 1010."""
