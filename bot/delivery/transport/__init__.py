"""Requests to Discord, their rate limits, and the gateway's health."""
