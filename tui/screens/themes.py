"""Gridlight's own dark and light themes, for the parts that Textual draws."""

from textual.theme import Theme

# They keep the names of Textual's pair, which its toggle uses and which stored settings hold.
THEMES = (
    Theme(
        "textual-dark",
        primary="#5cc8ff",
        accent="#ffc857",
        warning="#ffc857",
        error="#ff6b6b",
        success="#53d68a",
        foreground="#e8ebf4",
        background="#12141c",
        surface="#1b1e2a",
        panel="#2b3045",
    ),
    Theme(
        "textual-light",
        primary="#0769c4",
        accent="#946200",
        warning="#946200",
        error="#c62828",
        success="#0b7f41",
        foreground="#1d2230",
        background="#ffffff",
        surface="#f0f1f5",
        panel="#d9dce6",
        dark=False,
    ),
)
