"""Saves: a folder a campaign, changed only by renaming its head into place."""
