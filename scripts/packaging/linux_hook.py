"""Runs inside the Linux executables, before the game does."""

import os

# Programs that the game starts, such as speech-dispatcher, must use the system's libraries.
# This process is not affected: its loader has read the variable already.
os.environ.pop("LD_LIBRARY_PATH", None)
if "LD_LIBRARY_PATH_ORIG" in os.environ:
    os.environ["LD_LIBRARY_PATH"] = os.environ.pop("LD_LIBRARY_PATH_ORIG")
