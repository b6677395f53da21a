"""Running a user's own code, always in a child process, to show where it goes wrong."""
