"""Online judges: answering their input, and checking a user's program against the answers."""
