"""This package is the machinery of traffic's `auto`, which is tuned for speed.

`lanes` and `packed` turn a state into one integer, and everything else here works on those.
`auto` shares its time between `breadth_first` and `local_search`, and prunes with `patterns`.
`space` and `layouts` measure whole state spaces.
"""
