"""From bytes to lines, and from lines to cells. Every puzzle's formats start from these."""
