"""The symbols and the limits that the statements of HDU 1175 and POJ 1101 lay down."""

HDU_GROUND = "0"
HDU_HEIGHT = 1000
HDU_WIDTH = 999
HDU_MOST_QUERIES = 49
HDU_LARGEST_KIND = 2**31 - 1

POJ_GROUND = " "
POJ_PIECE = "X"
POJ_SIDE = 75
