"""The tables of Hakaba, as TOML files."""
