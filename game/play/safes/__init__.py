"""Safes: the campaign, the endless ones and a go at one."""
