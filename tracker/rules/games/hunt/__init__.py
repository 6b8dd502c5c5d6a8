"""The rules of `hunt`."""
