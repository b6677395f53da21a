"""No number, however large or strange, gets anything but an answer or one of our own errors."""

import random
import re

import pytest

from tests.growth.inputs import INPUTS, trials_of

STRANGE = "0" * 5000 + "1", "9" * 400, "9" * 18, "²", "٣", "1e999", "nan"


@pytest.mark.parametrize("name", INPUTS)
def test_a_strange_number_raises_no_foreign_error(name):
    read, text = INPUTS[name]
    rng = random.Random(name)
    numbers = sorted(set(re.findall("[0-9]+", text)))
    for number in rng.sample(numbers, min(len(numbers), trials_of(name))):
        for strange in "9" * 5000, rng.choice(STRANGE):
            # It is changed wherever it stands, so that cars stay whole and tiles stay in pairs.
            read(re.sub(rf"(?<![0-9]){number}(?![0-9])", strange, text))
            read(f"{strange} {strange}\n{text}")
