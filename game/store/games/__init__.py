"""How games are kept and ranked. Each kind of game declares itself in a file of its own."""
