"""What Scum & Villainy adds to the screens."""
