"""The places that a table's messages go, and what keeps each of them current."""
