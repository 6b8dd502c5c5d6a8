"""The games that the tracker knows. Each is a folder here whose `game` module defines `GAME`."""

TITLES = {
    "hunt": "Hunt the Wicked",
    "scum": "Scum & Villainy",
    "hakaba": "Hakaba",
    "synthicide": "Synthicide",
    "mythic": "Mythic Star Wars",
}
