"""Where a press, a slash command or a typed message is received and answered."""
