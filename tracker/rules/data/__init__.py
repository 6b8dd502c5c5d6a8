"""The tables that every campaign has, as TOML files."""
