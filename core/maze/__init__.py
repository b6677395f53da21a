"""The maze: walk from S to D, in an exact number of steps or in the fewest."""
