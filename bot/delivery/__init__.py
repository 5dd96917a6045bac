"""Screens to Discord, and interactions back."""
