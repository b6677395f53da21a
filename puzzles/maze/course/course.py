"""What a maze offers to users' code."""

from puzzles.maze.course.estimate import own_estimate
from puzzles.maze.course.search_boards import SearchMazes
from puzzles.maze.course.space import state_space
from puzzles.maze.course.world import world_of
from puzzles.usercode.course import Course

COURSE = Course(world_of, state_space, search_boards=SearchMazes, own_estimate=own_estimate)
