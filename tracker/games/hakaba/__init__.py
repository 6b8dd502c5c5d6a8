"""Hakaba."""
