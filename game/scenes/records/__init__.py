"""Screens that look back: rankings, history, statistics, the calendar and a shared result."""
