"""A request that cannot be answered, and why."""


class ProblemError(Exception):
    """Raised by a view and shown to the player as an error page."""

    def __init__(self, status: int, title: str, reason: str, link: tuple[str, str] | None = None):
        super().__init__(reason)
        self.status = status
        self.title = title
        self.reason = reason
        self.link = link
        """The address and the words of a way out that suits this problem."""
