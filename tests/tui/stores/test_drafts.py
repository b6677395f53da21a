"""The folder in which unsaved work is kept."""

from platformdirs import user_config_path

from tests.tui.lost_drafts import leave, stored
from tui.stores.drafts import DraftStore, KeptDraft


def test_tests_have_folders_of_their_own(tmp_path):
    assert tmp_path in DraftStore().folder.parents
    assert tmp_path in user_config_path("gridlight").parents


def test_drafts_of_a_later_format_are_left_alone():
    path = leave(KeptDraft("maze", ["SD"], {}))
    path.write_text('{"format": 2}')
    notes = []
    assert not list(DraftStore().lost(notes.append))
    assert stored() == [path]
    assert "later Gridlight" in notes[0]
