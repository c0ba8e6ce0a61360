"""A Discord on 127.0.0.1, for the demo and the tests: simcord's backend behind real HTTP and a real gateway."""
