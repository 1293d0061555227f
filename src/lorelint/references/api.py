"""What this package adds to the public API."""

from lorelint.references.dead_reference import Basis, DeadReference
from lorelint.references.freshness import Freshness
from lorelint.references.past import Loss
from lorelint.text.mentions.cues import Cue
from lorelint.text.mentions.mention import Place

__all__ = ["Basis", "Cue", "DeadReference", "Freshness", "Loss", "Place"]
