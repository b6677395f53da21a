"""Finding, recognising, reading and saving files of boards."""
