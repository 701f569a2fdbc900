"""State that several features share and that draws nothing."""
