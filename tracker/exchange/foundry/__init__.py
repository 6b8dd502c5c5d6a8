"""Reading what Foundry VTT exports: roll tables, journal entries and actors."""
