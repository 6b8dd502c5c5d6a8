"""Files that stand at the top of a checkout, and inside the package once it is installed."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
_HOME = _PACKAGE if (_PACKAGE / "styles").is_dir() else _PACKAGE.parent

STYLES = _HOME / "styles"
MANUAL = _HOME / "docs"
DEMO = _HOME / "saves" / "demo.tracker"
