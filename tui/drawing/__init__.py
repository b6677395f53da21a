"""From a scene's roles to coloured characters. Needs Rich, but not Textual."""
