"""The pictures and the sentences that show a search of a traffic board."""
