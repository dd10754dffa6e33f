"""`chain.endings` is the released name of `chain.coach.proof.endings`."""

import sys

from chain.coach.proof import endings

sys.modules[__name__] = endings
