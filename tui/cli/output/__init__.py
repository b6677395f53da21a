"""How the commands print boards, tables and progress."""
