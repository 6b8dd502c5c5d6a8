import sys
from pathlib import Path

_INSTALLED = Path(sys.executable).with_name("tracker")
TRACKER = [str(_INSTALLED)] if _INSTALLED.exists() else [sys.executable, "-m", "tracker"]
