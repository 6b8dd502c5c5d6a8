"""Hunt the Wicked."""
