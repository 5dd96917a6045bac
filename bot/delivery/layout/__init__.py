"""Screens as Discord's components, and controls as custom ids."""
