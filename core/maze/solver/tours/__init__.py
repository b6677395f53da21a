"""`auto` for a maze with several goals to visit. It searches over orders of goals, not cells."""
