"""What happens to a request before and after its view. `settings.MIDDLEWARE` has the order."""

from puzzles.middleware.guards import Handler, ProblemPages, health, one_origin

__all__ = ["Handler", "ProblemPages", "health", "one_origin"]
