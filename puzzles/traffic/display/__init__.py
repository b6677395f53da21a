"""These parts turn a traffic board and its searches into pictures and sentences."""
