"""The command line: a module for each command. Only `launch` imports Textual."""
