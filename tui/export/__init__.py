"""Boards and searches as files: pictures, animations and event logs."""
