"""What a workbench can be doing. A mode turns commands into changes, and its state into a frame."""
