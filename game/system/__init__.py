"""The machine: clock, background jobs, window, audio and speech."""
