"""What all searches share: events, outcomes, the textbook algorithms, and a way to run them."""
