"""Mythic Star Wars."""
