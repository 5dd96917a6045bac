"""What a server's moderators decide, and how it holds at the table."""
