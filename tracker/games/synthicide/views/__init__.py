"""What Synthicide adds to the screens."""
