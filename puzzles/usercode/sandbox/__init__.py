"""The child process in which a user's code runs, with limits on its time and memory."""
