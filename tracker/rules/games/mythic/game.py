"""How `mythic` plugs in."""

from tracker.rules.game import Game

GAME = Game()
