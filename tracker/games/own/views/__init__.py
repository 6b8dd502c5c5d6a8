"""What a game file adds to the screens."""
