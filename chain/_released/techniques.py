"""`chain.techniques` is the released name of `chain.coach.proof.techniques`."""

import sys

from chain.coach.proof import techniques

sys.modules[__name__] = techniques
