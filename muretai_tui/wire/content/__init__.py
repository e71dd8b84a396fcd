"""What a turn can say. `kinds` lists it, `parser` reads it and `writer` makes it."""
