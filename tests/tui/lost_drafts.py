"""Drafts that an earlier run has left behind."""

from tui.stores.drafts import DraftStore, KeptDraft

LOST = "ended with unsaved work"
UNFINISHED_MAZE = KeptDraft("maze", ["S."], {}, is_in_editor=True)


def stored():
    return sorted(DraftStore().folder.glob("*.json"))


def leave(*drafts):
    """Store drafts as a run that has ended would, and return their file."""
    store = DraftStore()
    store.write(drafts)
    store.close()
    return stored()[-1]
