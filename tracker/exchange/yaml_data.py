"""YAML from outside, as plain data."""

from typing import Any

import yaml

from tracker.core.errors import Refusal
from tracker.core.words import brief

LARGEST = 1_000_000
MOST_KEYS = 10_000


class _Loader(yaml.SafeLoader):
    """Every value stays text, so that a row that says No or 12 is not turned into a value."""

    yaml_implicit_resolvers = {
        first: [each for each in resolvers if each[0].endswith((":null", ":merge"))]
        for first, resolvers in yaml.SafeLoader.yaml_implicit_resolvers.items()
    }

    def flatten_mapping(self, node: yaml.MappingNode) -> None:
        super().flatten_mapping(node)
        # Merges of merges double at each step.
        if len(node.value) > MOST_KEYS:
            raise Refusal(f"Line {node.start_mark.line + 1}: {MOST_KEYS:,} keys at most.")


def load(text: str) -> Any:
    if len(text) > LARGEST:
        raise Refusal(f"It is too large: {LARGEST // 10**6} MB of YAML at most. Split it.")
    try:
        return yaml.load(text, _Loader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise Refusal(f"Line {line} is not YAML: {brief(str(error.problem), 100)}.") from None
    except (yaml.YAMLError, RecursionError, ValueError) as error:
        raise Refusal(f"It is not YAML: {brief(str(error), 100)}.") from None
