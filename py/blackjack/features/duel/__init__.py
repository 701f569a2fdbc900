"""The choice of opponent at the Duel table, and a map of its moves."""
