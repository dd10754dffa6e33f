"""`chain.narration` is the released name of `chain.coach.proof.narration`."""

import sys

from chain.coach.proof import narration

sys.modules[__name__] = narration
