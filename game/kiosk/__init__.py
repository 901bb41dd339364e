"""An unattended machine's settings and policy."""
