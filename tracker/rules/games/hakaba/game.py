"""How `hakaba` plugs in."""

from tracker.rules.game import Game

GAME = Game()
