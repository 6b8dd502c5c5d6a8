"""The tables of Hunt the Wicked, as TOML files."""
