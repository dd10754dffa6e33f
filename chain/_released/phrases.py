"""`chain.phrases` is the released name of `chain.coach.proof.phrases`."""

import sys

from chain.coach.proof import phrases

sys.modules[__name__] = phrases
