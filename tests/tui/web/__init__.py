"""The Python of the site, with a stand-in for the page. `tests/site` has the real one."""
