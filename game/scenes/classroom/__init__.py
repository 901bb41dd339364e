"""Screens for a class: a worksheet to print, and the table of those who have played one code."""
