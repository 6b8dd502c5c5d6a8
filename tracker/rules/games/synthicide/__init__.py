"""The rules of `synthicide`."""
