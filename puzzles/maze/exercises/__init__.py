"""Small mazes on which a learner carries out a search by hand."""
