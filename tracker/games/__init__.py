"""The games, a folder each. A line here installs one."""

from tracker.core.registry import register_game, register_game_files

register_game("hunt", "Hunt the Wicked", in_play=["chase"])
register_game("scum", "Scum & Villainy")
register_game("hakaba", "Hakaba")
register_game("synthicide", "Synthicide")
register_game("mythic", "Mythic Star Wars")
register_game_files(
    "own",
    {
        "pbta": "Powered by the Apocalypse",
        "fate": "Fate",
        "d20": "d20 fantasy",
        "ironsworn": "Ironsworn",
        "starforged": "Ironsworn: Starforged",
    },
)
