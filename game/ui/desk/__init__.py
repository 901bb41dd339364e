"""The desk at which Circle Diamond Square is played: paper, ink, stamps and an envelope."""
