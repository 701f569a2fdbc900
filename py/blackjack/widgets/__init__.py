"""Pieces of a page that several features share."""
