"""The rules of Hunt the Wicked."""
