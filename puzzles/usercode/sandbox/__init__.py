"""The child process in which a user's code runs, with limits on its time and memory.

`process` asks and `host` answers, in the messages of `protocol`. Only `pipes` and `pipe_host`
know what carries those messages.
"""
