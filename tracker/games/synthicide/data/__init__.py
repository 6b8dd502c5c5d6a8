"""The tables of Synthicide, as TOML files."""
