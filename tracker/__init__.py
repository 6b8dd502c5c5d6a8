"""A terminal campaign tracker for tabletop role-playing games."""
