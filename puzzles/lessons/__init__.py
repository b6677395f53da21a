"""Lessons: Markdown files whose pages each set up a real search. See docs/lessons.md."""
