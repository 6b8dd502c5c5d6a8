"""What Hakaba adds to the screens."""
