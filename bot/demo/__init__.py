"""The real bot on an offline Discord, in a terminal. It needs the `demo` extra."""
