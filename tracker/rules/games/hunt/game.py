"""How `hunt` plugs in."""

from tracker.rules.game import Game

GAME = Game()
