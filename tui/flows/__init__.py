"""Commands that ask questions or change the mode or the board. Nothing here uses Textual."""
