"""These parts turn a maze and its searches into pictures and sentences."""
