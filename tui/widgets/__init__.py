"""The parts of a puzzle's screen. They show what they are given, and report the mouse."""
