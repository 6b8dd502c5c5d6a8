"""The moves and assets that an imported Datasworn file brings."""
