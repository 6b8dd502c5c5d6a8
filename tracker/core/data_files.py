"""Reading the TOML files of gear, species and the like in a `data` package."""

from functools import cache
from types import ModuleType
from typing import Any


@cache
def read_toml(package: ModuleType, name: str) -> dict[str, Any]:
    """The TOML file `name` in a package. Callers share the result and must not change it."""
    import tomllib
    from pkgutil import get_data

    return tomllib.loads((get_data(package.__name__, f"{name}.toml") or b"").decode())
