"""The parts of a workbench. They show what they are given, and report the mouse."""
