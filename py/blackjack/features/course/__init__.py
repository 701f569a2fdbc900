"""The course, whose lessons are played on the real table."""
