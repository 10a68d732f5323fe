# Making a real puzzle.
