"""The error of a site that cannot be built."""


class SiteError(Exception):
    """Its text says what is wrong, and what to do."""
