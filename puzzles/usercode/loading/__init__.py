"""Reading a user's file, and running only as much of it as a search needs."""
