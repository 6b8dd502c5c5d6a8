import json
import shutil
from pathlib import Path

import pytest

CASES = Path(__file__).with_name("cases")


@pytest.fixture
def bring(table, tmp_path):
    """Imports some text, or data as JSON, from a file of a name. Returns what that said."""

    def bring(name, content, flags="", *, refused=False):
        text = content if isinstance(content, str) else json.dumps(content)
        (path := tmp_path / name).write_bytes(text.encode())
        return (table.refused if refused else table.do)(f'import "{path}" {flags}')

    return bring


@pytest.fixture(params=["clean", "windows"])
def cases(request, tmp_path, monkeypatch):
    """Works in a copy of the files in `cases`: as they are, and with a BOM and CRLF."""
    folder = shutil.copytree(CASES, tmp_path / "cases")
    for path in folder.rglob("*.*") if request.param == "windows" else ():
        path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    monkeypatch.chdir(folder)
    return folder
