"""Reading the TOML files of gear, species and the like in a `data` package."""

from functools import cache
from types import ModuleType
from typing import Any


@cache
def read_toml(package: ModuleType, name: str) -> dict[str, Any]:
    """The TOML file `name` in a package. Callers share the result and must not change it."""
    from pkgutil import get_data

    # It is the standard library's parser, compiled. The first frame reads a dozen such files.
    import tomli

    return tomli.loads((get_data(package.__name__, f"{name}.toml") or b"").decode())
