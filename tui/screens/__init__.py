"""The workbench, the three puzzle screens built on it, and their dialogs."""
