"""Costs are compared here. A diagonal costs √2, so equal costs can differ in their last digits."""

TOLERANCE = 1e-6
"""This is far above any rounding error, and far below the gap between two different costs."""


def is_cheaper(cost: float, other: float) -> bool:
    """Tell whether `cost` is below `other` by more than rounding can explain."""
    return cost < other - TOLERANCE


def is_same_cost(cost: float, other: float) -> bool:
    """Tell whether two costs differ by no more than rounding can explain."""
    return not is_cheaper(cost, other) and not is_cheaper(other, cost)
