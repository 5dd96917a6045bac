"""What a server, or a person, asks the bot to remember or to forget."""
