"""The command language, which the shell, the app and scripts all speak."""
