"""Games in progress: commands in, new states out, saved as they go."""
