"""The commands of import and export, by module."""

COMMANDS = {
    "exports": (
        *("export markdown", "export html", "export lonelog"),
        *("export csv", "export json", "export script"),
    ),
    "imports": ("import",),
    "loading": ("load new", "load onto"),
}
