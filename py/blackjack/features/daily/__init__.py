"""Today's hands: ten hands that are the same for everyone."""
