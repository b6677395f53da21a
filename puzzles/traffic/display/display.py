"""This gathers the parts that show a traffic board."""

from core.traffic.rules import Traffic
from puzzles.shared.display.display import Display
from puzzles.traffic.display.playback import TrafficPlayback
from puzzles.traffic.display.scenes import legend
from puzzles.traffic.display.view import TrafficView

DISPLAY: Display[Traffic] = Display(TrafficView, TrafficPlayback, legend)
