"""The Textual app. It draws what the views describe, and turns keys into commands."""
