"""One screen a file. Screens reach each other through `routes` alone."""
