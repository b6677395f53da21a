"""What it takes to show a search: scenes, views, sentences and timelines."""
