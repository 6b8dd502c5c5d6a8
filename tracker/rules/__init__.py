"""The rules that every campaign has: pure functions that change it and say what happened."""
