"""The rules of `hakaba`."""
