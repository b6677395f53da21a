"""How many seeded examples the tests try. GRIDLIGHT_EXAMPLES raises it for a longer run."""

import os

USUAL_EXAMPLES = 100
EXAMPLES = int(os.environ.get("GRIDLIGHT_EXAMPLES", USUAL_EXAMPLES))


def scaled(count):
    """Return a count of examples, multiplied for a longer run."""
    return max(count, count * EXAMPLES // USUAL_EXAMPLES)


def one_in(step, examples):
    """Return the last of every so many examples, or all of them for a longer run."""
    examples = list(examples)
    return examples if EXAMPLES > USUAL_EXAMPLES else examples[step - 1 :: step]
