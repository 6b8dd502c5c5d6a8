"""Reading a game file, and playing by it."""
