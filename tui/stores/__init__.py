"""What the app keeps on disk from one run to the next. Nothing here uses Textual."""
