"""The rules: pure functions that change a campaign and say what happened."""
