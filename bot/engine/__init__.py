"""The rules of poker. No I/O, clock or randomness: the cards come already shuffled."""
