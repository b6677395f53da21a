"""What a traffic board offers to users' code."""

from puzzles.traffic.course.space import state_space
from puzzles.traffic.course.strategy import own_strategy
from puzzles.traffic.course.world import TrafficWorld
from puzzles.usercode.course import Course

COURSE = Course(TrafficWorld, state_space, own_heuristic=own_strategy)
