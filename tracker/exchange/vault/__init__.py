"""Obsidian vaults: folders of linked Markdown notes, in and out."""
