"""Circle Diamond Square in play: the session, what each seat may see, and how it ended."""
