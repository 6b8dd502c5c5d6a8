import json

import pytest


@pytest.fixture
def bring(table, tmp_path):
    """Imports some text, or data as JSON, from a file of a name. Returns what that said."""

    def bring(name, content, *, refused=False):
        text = content if isinstance(content, str) else json.dumps(content)
        (path := tmp_path / name).write_bytes(text.encode())
        return (table.refused if refused else table.do)(f'import "{path}"')

    return bring
