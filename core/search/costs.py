"""Comparing costs. A diagonal move costs √2, so equal costs can differ in their last digits."""

TOLERANCE = 1e-6
"""Far more than rounding adds up to, and far less than two different walks' costs differ by."""


def is_cheaper(cost: float, other: float) -> bool:
    """Whether `cost` is below `other` by more than rounding can explain."""
    return cost < other - TOLERANCE


def is_same_cost(cost: float, other: float) -> bool:
    return not is_cheaper(cost, other) and not is_cheaper(other, cost)
