"""The side panels. Each is a pure function from a recorded search and a position to rows."""
