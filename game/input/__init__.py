"""Turns SDL events from every device into the same few inputs."""
