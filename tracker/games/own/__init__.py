"""Runs any game that is written as a file, and holds the files that are shipped."""
