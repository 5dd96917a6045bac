"""Times and time zones as people type them. All of it is slow enough to need a thread."""
