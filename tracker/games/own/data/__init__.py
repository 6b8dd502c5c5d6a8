"""The shipped game files. They use nothing that a user's file cannot."""
