"""What the app is doing, with no screen: the boards, the modes, unsaved work and the commands."""
