"""The tables of Mythic Star Wars, as TOML files."""
