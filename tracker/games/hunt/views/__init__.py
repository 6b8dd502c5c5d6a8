"""What Hunt the Wicked adds to the screens."""
