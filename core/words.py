"""These functions make the small pieces of Gridlight's sentences."""

from collections.abc import Iterable


def format_cell(cell: tuple[int, int]) -> str:
    """Return a row and a column as text, such as "(2,5)"."""
    row, column = cell
    return f"({row},{column})"


def plural(number: float, noun: str) -> str:
    """Return a number with its noun, such as "1 move" or "1,200 moves"."""
    ending = "" if number == 1 else "s"
    return f"{number:,} {noun}{ending}"


def join_words(words: Iterable[str], conjunction: str = "and") -> str:
    """Return the words as a list in prose, such as "A, B and C"."""
    listed = list(words)
    if len(listed) < 2:
        return "".join(listed)
    return f"{', '.join(listed[:-1])} {conjunction} {listed[-1]}"


def capitalised(text: str) -> str:
    """Return the text with a capital first letter. Unlike `str.capitalize`, keep the rest as is."""
    return text[:1].upper() + text[1:]


def format_cost(cost: float) -> str:
    """Return a cost to two decimal places, since near ties matter, without zeros at its end."""
    return f"{cost:,.2f}".rstrip("0").removesuffix(".")


def join_sentences(*sentences: str) -> str:
    """Return the sentences as one text, leaving out any that is empty."""
    return " ".join(sentence for sentence in sentences if sentence)
