"""What can be done with a board. A mode turns commands into changes, and its state into a frame."""
