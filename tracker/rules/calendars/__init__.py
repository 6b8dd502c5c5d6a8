"""A calendar of the table's own: setting it, reading dates in it, and the events on it."""
