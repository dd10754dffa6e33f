"""The solver's proof in words. It is folded away under a review, and is in English only."""
