"""All puzzles are shown with these parts: scenes, views, timelines and narration."""
