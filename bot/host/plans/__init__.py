"""Game nights that are planned ahead."""
