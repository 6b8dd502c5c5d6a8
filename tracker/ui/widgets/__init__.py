"""The widgets that screens and dialogs are built from."""
