"""What a screen can be doing, such as watching, playing or editing. Nothing here uses Textual."""
