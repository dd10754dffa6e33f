"""`chain.verdicts` is the released name of `chain.coach.proof.verdicts`."""

import sys

from chain.coach.proof import verdicts

sys.modules[__name__] = verdicts
