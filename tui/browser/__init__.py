"""The browser of boards, levels and lessons, as plain data that needs no screen."""
