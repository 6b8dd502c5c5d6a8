"""Import and export: other tools' files in, and a campaign out."""
