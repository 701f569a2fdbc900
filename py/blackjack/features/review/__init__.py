"""The review of past Casino rounds."""
