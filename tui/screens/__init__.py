"""The screen that each puzzle gets, its keys, and the dialogs."""
