"""What the first release promised, which every later one must keep.

The files under `data` were written by that release. Never record them again to make a test pass.
Later releases may add fields, steps, strategies and boards, so records are compared as "at least".
"""
