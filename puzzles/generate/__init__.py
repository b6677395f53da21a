"""Making new boards. The same request and seed always give the same board."""
