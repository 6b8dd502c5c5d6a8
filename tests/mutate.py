"""Whether a game's tests notice small wrong changes to its rules.

    python -m tests.mutate scum rolls.py harm.py [--sample 40] [--seed 1] [--only 3,17]

It works on a copy, and prints each mutant that the tests let live.
"""

import argparse
import ast
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from random import Random

HOME = Path(__file__).parents[1]
SWAPS = {
    **{ast.Lt: ast.LtE, ast.LtE: ast.Lt, ast.Gt: ast.GtE, ast.GtE: ast.Gt},
    **{ast.Eq: ast.NotEq, ast.NotEq: ast.Eq, ast.Add: ast.Sub, ast.Sub: ast.Add},
    **{ast.And: ast.Or, ast.Or: ast.And},
}


def mutate(node):
    """Change a node in place. False if it is not of a kind that is mutated."""
    if isinstance(node, ast.Compare) and type(node.ops[0]) in SWAPS:
        node.ops[0] = SWAPS[type(node.ops[0])]()
    elif isinstance(node, ast.BinOp | ast.BoolOp | ast.AugAssign) and type(node.op) in SWAPS:
        node.op = SWAPS[type(node.op)]()
    elif isinstance(node, ast.Constant) and type(node.value) is int:
        node.value += 1
    elif isinstance(node, ast.Name) and node.id in ("min", "max"):
        node.id = "max" if node.id == "min" else "min"
    else:
        return False
    return True


def logic(node):
    """Every node but those of f-strings, whose wording is not tested everywhere."""
    yield node
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.JoinedStr):
            yield from logic(child)


def sites(path):
    nodes = list(logic(ast.parse(path.read_text("utf-8"))))
    return [(path, place) for place, node in enumerate(nodes) if mutate(node)]


def survives(copy, game):
    command = [sys.executable, "-m", "pytest", "-xq", "-p", "no:cacheprovider"]
    command += [f"tests/games/{game}", "--ignore-glob=*test_screens.py", f"--basetemp={copy}/tmp"]
    env = os.environ | {"PYTHONPATH": str(copy)}
    try:
        run = subprocess.run(command, cwd=copy, env=env, capture_output=True, timeout=600)
    except subprocess.TimeoutExpired:
        return False
    return run.returncode == 0


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("files", nargs="+", help="in the game's rules/")
    parser.add_argument("--sample", type=int, default=40)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only", default="", help="the numbers of the mutants to try again")
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder)
        for name in ("tracker", "tests", "styles", "saves"):
            shutil.copytree(HOME / name, copy / name, ignore=shutil.ignore_patterns("__pycache__"))
        shutil.copy(HOME / "pyproject.toml", copy)
        if not survives(copy, asked.game):
            sys.exit("The tests fail with no mutant.")
        rules = copy / "tracker" / "games" / asked.game / "rules"
        found = [site for name in asked.files for site in sites(rules / name)]
        sample = dict(enumerate(Random(asked.seed).sample(found, min(asked.sample, len(found)))))
        tried = [int(each) for each in asked.only.split(",") if each] or list(sample)
        alive = [number for number in tried if try_one(copy, asked.game, number, *sample[number])]
    print(f"{len(tried) - len(alive)} of {len(tried)} killed, sampled from {len(found)}")


def try_one(copy, game, number, path, place):
    source = path.read_text("utf-8")
    tree = ast.parse(source)
    node = list(logic(tree))[place]
    before = ast.unparse(node)
    mutate(node)
    path.write_text(ast.unparse(tree), "utf-8")
    # Bytecode is checked by the second, and two mutants can fall within one.
    shutil.rmtree(path.parent / "__pycache__", ignore_errors=True)
    if alive := survives(copy, game):
        print(f"{number}: {path.name}:{node.lineno}: {before} -> {ast.unparse(node)}", flush=True)
    path.write_text(source, "utf-8")
    return alive


if __name__ == "__main__":
    main()
