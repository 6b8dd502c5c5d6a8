"""Completion in bash and fish. Click's own scripts lose the quotes and commas in a name."""

import os
import re

from click.shell_completion import (
    BashComplete,
    CompletionItem,
    FishComplete,
    add_completion_class,
    split_arg_string,
)

_BASH = """\
%(complete_func)s() {
    local answer
    COMPREPLY=()
    while IFS= read -r answer; do
        case $answer in
            file,*) compopt -o default ;;
            dir,*) compopt -o dirnames ;;
            plain,*) COMPREPLY+=("${answer#plain,}") ;;
        esac
    done < <(env COMP_WORDS="${COMP_WORDS[*]}" COMP_CWORD="$COMP_CWORD" \\
        COMP_LINE="${COMP_LINE:0:COMP_POINT}" COMP_REPLACED="$2" \\
        %(complete_var)s=bash_complete "$1")
    if [[ ${#COMPREPLY[@]} == 1 && $COMPREPLY == *= ]]; then
        compopt -o nospace
    fi
}

complete -o nosort -F %(complete_func)s %(prog_name)s
"""

_FISH = """\
function %(complete_func)s
    for answer in (env COMP_WORDS=(commandline -cp) COMP_CWORD=(commandline -ct) \\
            %(complete_var)s=fish_complete %(prog_name)s)
        set -l parts (string split -m 1 , -- $answer)
        switch $parts[1]
            case file
                __fish_complete_path (commandline -ct)
            case dir
                __fish_complete_directories (commandline -ct)
            case plain
                printf '%%s\\n' $parts[2]
        end
    end
end

complete --no-files --command %(prog_name)s --arguments "(%(complete_func)s)"
"""


def _words_of(line: str) -> tuple[list[str], str]:
    """The finished words after the program's name, and the one that is being typed."""
    # The mark keeps the last word, even if it is empty or inside an open quote.
    _, *words, last = split_arg_string(f"{line}x")
    return words, last[:-1]


class Bash(BashComplete):
    """Bash puts in just what it is given, and only after the last `=`, `:` or open quote."""

    source_template = _BASH

    def get_completion_args(self) -> tuple[list[str], str]:
        line = os.environ.get("COMP_LINE")
        return _words_of(line) if line else super().get_completion_args()

    def format_completion(self, item: CompletionItem[str]) -> str:
        line, replaced = os.environ.get("COMP_LINE", ""), os.environ.get("COMP_REPLACED", "")
        kept = line.removesuffix(replaced)
        value = item.value[len(_words_of(kept)[1]) :] if line else item.value
        if kept.endswith("'"):
            value = value.replace("'", "'\\''")
        elif kept.endswith('"'):
            value = re.sub(r'["$`\\]', r"\\\g<0>", value).replace("!", '"\\!"')
        else:
            value = re.sub(r"[^\w@%+=:,./\x80-\U0010ffff-]", r"\\\g<0>", value)
        return f"{item.type},{value}"


class Fish(FishComplete):
    source_template = _FISH

    def get_completion_args(self) -> tuple[list[str], str]:
        return _words_of(os.environ["COMP_WORDS"])

    def format_completion(self, item: CompletionItem[str]) -> str:
        return f"{item.type},{item.value}"


def register() -> None:
    add_completion_class(Bash)
    add_completion_class(Fish)
