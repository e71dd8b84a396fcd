"""Every dialog about a proposal."""

from muretai_tui.ui.dialogs.compare import compare
from muretai_tui.ui.dialogs.offers import write_counter, write_proposal
from muretai_tui.ui.dialogs.reviews import review
from muretai_tui.ui.dialogs.steps import take_step

__all__ = ["compare", "review", "take_step", "write_counter", "write_proposal"]
