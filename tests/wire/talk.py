"""The steps of one proposal, without keys or texts."""

from itertools import count

from muretai_tui.wire.binding import digest
from muretai_tui.wire.coordination import Block
from muretai_tui.wire.decision import grow
from muretai_tui.wire.proposal import Step


class Talk:
    """The turns of one conversation, opened by Ann's proposal of x or y."""

    def __init__(self, one_to_one=False, members=None, **block):
        self.steps, self.ids, self.one_to_one = [], count(), one_to_one
        self.members = members
        self.root = self.say("ann", "propose", None, **block)

    def say(self, who, type, parent, binding="signed", verified=True, at=None, **block):
        defaults = {"options": ("x", "y")} if type in ("propose", "counter") else {"choice": "x"}
        id = str(next(self.ids))
        step = Step(
            id, digest(who, id, type), who, int(id) if at is None else at, Block(type, **defaults | block),
            f"hash {id}", binding, verified,
            tagged=binding == "signed", parent=parent and parent.digest,
        )  # fmt: skip
        self.steps.append(step)
        return step

    def chain(self, script):
        """Add turns such as "bob accept, ann confirm", each answering the one before."""
        last = self.root
        for turn in filter(None, script.split(", ")):
            last = self.say(*turn.split(), last)
        return last

    @property
    def tree(self):
        return grow(self.root, self.steps, one_to_one=self.one_to_one, members=self.members)

    @property
    def ending(self):
        return self.tree.leading.state, self.tree.outcome

    @property
    def words(self):
        """Whose approvals and whose declines stand."""
        return [at.step.author for at in self.tree.approvals], [step.author for step in self.tree.refusals]

    def lapse(self, step):
        return self.tree.lapsed.get(step.digest)

    def moved(self, step):
        return next((at.state for at in self.tree.positions if at.step is step), None)
