"""Draws the table, and turns its clicks into actions."""
