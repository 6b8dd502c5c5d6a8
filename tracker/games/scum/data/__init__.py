"""The tables of Scum & Villainy, as TOML files."""
