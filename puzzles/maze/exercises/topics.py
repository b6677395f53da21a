"""The strategies that have exercises, from the simplest."""

from puzzles.maze.exercises.depth_first import DepthFirst
from puzzles.maze.exercises.queues import AStar, BreadthFirst, Greedy, UniformCost

TOPICS = DepthFirst(), BreadthFirst(), UniformCost(), Greedy(), AStar()
