"""Scum & Villainy."""
