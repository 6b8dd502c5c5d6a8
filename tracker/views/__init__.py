"""What each screen shows, as data that the app, `show` and `watch` all draw alike."""
