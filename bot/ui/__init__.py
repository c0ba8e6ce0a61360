"""What people see and type, and getting it to and from Discord."""
