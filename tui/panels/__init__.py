"""The contents of the side panels, as rows of text. Nothing here uses Textual."""
