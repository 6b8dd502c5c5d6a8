"""Synthicide."""
