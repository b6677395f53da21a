"""The command line: a module for each command. Only `app` imports Textual."""
