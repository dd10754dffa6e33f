"""Templates are indented for their reader, and sent without it: 270 bytes less for a board."""

import re

from django.template import Origin
from django.template.loaders import filesystem

__all__ = ["Loader"]


class Loader(filesystem.Loader):
    def get_contents(self, origin: Origin) -> str:
        return re.sub("(?m)^ +", "", super().get_contents(origin))
