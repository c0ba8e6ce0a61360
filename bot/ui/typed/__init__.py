"""How people write words and numbers, in the languages that they have before them: theirs and their server's."""
