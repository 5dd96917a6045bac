"""What the bot does when Discord refuses a request, or tells it to wait."""
