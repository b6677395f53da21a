"""The usual causes of a plain program's faults. One is named only if there is evidence for it."""
