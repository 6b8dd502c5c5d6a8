"""The moves and assets of a Datasworn package. Its oracles are read with the other tables."""
