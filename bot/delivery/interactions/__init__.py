"""Where a press or a slash command is received and answered."""
