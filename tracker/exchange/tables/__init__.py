"""Reading random tables from the files that other tools keep them in."""
