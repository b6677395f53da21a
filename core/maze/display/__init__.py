"""Pictures of a board, and a sentence for each event."""
