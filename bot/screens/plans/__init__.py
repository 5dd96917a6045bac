"""What people see of a planned night."""
