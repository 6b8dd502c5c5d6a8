import ast
from graphlib import TopologicalSorter
from pathlib import Path

HOME = Path(__file__).parents[1]
MODULES = {
    ".".join(path.relative_to(HOME).with_suffix("").parts).removesuffix(".__init__"): path
    for path in HOME.glob("tracker/**/*.py")
}


def imported_at_the_top_of(path):
    for node in ast.parse(path.read_text("utf-8")).body:
        if isinstance(node, ast.ImportFrom):
            named = [f"{node.module}.{each.name}" for each in node.names]
            yield from (name if name in MODULES else node.module for name in named)


def test_no_modules_import_each_other_in_a_circle():
    """A command imports only what it needs, so any module may be the first."""
    graph = {name: set(imported_at_the_top_of(path)) for name, path in MODULES.items()}
    assert set(TopologicalSorter(graph).static_order()) >= set(MODULES)
