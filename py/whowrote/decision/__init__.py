"""From scores to an outcome. Numbers only: `present/` finds the words."""
