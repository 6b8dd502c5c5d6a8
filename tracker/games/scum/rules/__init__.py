"""The rules of Scum & Villainy, as the homebrew adapts them."""
