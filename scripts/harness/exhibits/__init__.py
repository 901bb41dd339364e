"""The faces that screens show at particular moments, one file for each folder of screens."""
