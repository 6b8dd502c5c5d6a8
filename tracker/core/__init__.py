"""The kernel: a campaign, its things and their fields, events, dice and time."""
