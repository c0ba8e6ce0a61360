"""Hand histories: PHH in and out, and a hand told in words."""
