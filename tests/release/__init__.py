"""What each release promised, which every later one must keep.

The tests in this folder are for the first release, 607d31f. Those in `b972dc4` are for what the
second one added.

The files under `data` were written by those releases, or accepted by them. Never record them again
to make a test pass. Later releases may add fields, steps, strategies and boards, so records are
compared as "at least". Only `internals` may import what is not public.
"""
