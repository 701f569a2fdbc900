"""Reads the strategies that people write, as spreadsheets or as Python functions."""
