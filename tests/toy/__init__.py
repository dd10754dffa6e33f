"""A third game, as small as one can be: tap the largest of three numbers."""
