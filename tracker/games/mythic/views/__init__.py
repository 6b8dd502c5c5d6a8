"""What Mythic Star Wars adds to the screens."""
