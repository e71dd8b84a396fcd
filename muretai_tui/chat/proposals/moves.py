"""What the user may do about one proposal."""

from muretai_tui.chat.conversations import names
from muretai_tui.chat.model import Move, Offer
from muretai_tui.chat.proposals import index
from muretai_tui.chat.session import Chat
from muretai_tui.wire.binding import split_tag
from muretai_tui.wire.coordination import Block, Option, StepType, spell_out
from muretai_tui.wire.proposal import FINISHED, Position, Tree, allows


def _own_words(text: str, goal: str, block: Block) -> str:
    heading = f"{'Proposal' if block.type == 'propose' else 'Counter-offer'}: {goal}"
    # An option's fields are spelled out in the order of writing, and travel sorted.
    spelled_out = sorted(text.split("\n")) == sorted(spell_out(heading, block).split("\n"))
    return "" if spelled_out or text.strip() == goal else text


class Moves:
    """Works out which steps the user may take in one proposal, and whose turn it is."""

    def __init__(self, chat: Chat, key: int, tree: Tree) -> None:
        self.key = key
        self.tree = tree
        self.leading = tree.leading
        self.me = chat.me
        self.index = index.of(chat, key)
        self.names = names.in_conversation(chat, key)
        self.offers = [at for at in tree.positions if at.offer is at.step]
        self.offers.sort(key=lambda at: self.index.seq(at.step))
        self._latest_offers = {at.step.author: at for at in self.offers}
        self._answered = {at.previous for at in tree.positions if at.step.author == chat.me}
        self.declined = {at for at, step in tree.declines if step.author == chat.me}

    def offer_at(self, at: Position) -> Offer:
        made = [position for position in at.chain() if position.offer is position.step]
        step, block = at.offer, at.offer.block
        row = self.index.rows[step.digest]
        goal = next((p.step.block.goal for p in reversed(made) if p.step.block.goal), None)
        goal = goal or self._first_line(at)
        return Offer(
            seq=row.seq,
            id=step.id,
            author=step.author,
            author_name=self.names[step.author],
            goal=goal,
            brief=block.brief,
            options=block.choices,
            recommend=block.recommend,
            binding=made[-1].binding,
            text=row.text,
            words=_own_words(split_tag(row.text)[0] if row.binding == "signed" else row.text, goal, block),
        )

    def _first_line(self, at: Position) -> str:
        return self.index.rows[at.proposal.digest].text.strip().partition("\n")[0][:200]

    def choice_at(self, at: Position) -> Option | None:
        if at.choice is None:
            return None
        for option in at.offer.block.choices:
            if option.id == at.choice:
                return option
        return Option(at.choice)

    def _verb(self, step_type: StepType, at: Position) -> str:
        if step_type == "accept":
            return "approve"
        if step_type == "cancel" and not allows(at, "cancel", self.me):
            return "decline"
        return step_type

    def move(self, step_type: StepType, at: Position) -> Move:
        return Move(
            type=step_type,
            verb=self._verb(step_type, at),
            conversation=self.key,
            proposal=at.proposal.id,
            parent_id=at.step.id,
            parent_digest=at.step.digest,
            offer=self.offer_at(at),
            choice=self.choice_at(at),
            accepter_name=self.names[at.parties[1]] if at.parties else None,
            on_hosts_word=at.binding == "unsigned",
            authors_latest=self.index.seq(self._latest_offers[at.offer.author].step),
        )

    def candidates(self, step_type: StepType) -> list[Position]:
        """Every turn on which the user may take this step, furthest first."""
        if self.leading.state in FINISHED:
            return []
        allowed = self.tree.open_to(step_type, self.me)
        if step_type == "cancel" and not allowed:
            return [] if self.leading in self.declined else [self.leading]
        if step_type in ("accept", "confirm"):
            taken = {
                at.previous
                for at in self.tree.positions
                if (at.step.author, at.step.block.type) == (self.me, step_type)
            }
            return [at for at in allowed if at not in taken]
        return allowed

    def _awaiting_me(self) -> list[tuple[StepType, Position]]:
        """The steps that wait for the user.

        First come accepts to confirm, if nothing has followed them, and then offers to accept, if their
        authors have not revised them.
        """
        followed = {at.previous for at in self.tree.positions}
        accepts = [at for at in self.candidates("confirm") if at not in followed]
        offers = [
            at
            for at in self.candidates("accept")
            if at not in self._answered and at in self._latest_offers.values()
        ]
        return [*(("confirm", at) for at in accepts), *(("accept", at) for at in offers)]

    def next(self, selected: Position | None) -> tuple[StepType, Position] | None:
        leading = self.leading
        if leading.state in ("confirmed", "delivered"):
            step_type: StepType = "deliver" if leading.state == "confirmed" else "complete"
            return (step_type, leading) if self.candidates(step_type) else None
        awaiting = self._awaiting_me()
        if selected and selected.previous:
            for step_type, at in awaiting:
                if at is selected:
                    return step_type, at
        if leading.state == "agreed" and leading.step.author == self.me:
            return None
        return awaiting[0] if awaiting else None

    def is_my_turn(self, step_type: StepType, at: Position) -> bool:
        """Whether the user is expected to take this step.

        Either party may deliver or complete, but only one of them is expected to.
        """
        if step_type == "deliver":
            return at.offer.author == self.me
        if step_type == "complete":
            return at.step.author != self.me
        return not any(
            self.index.seq(declined.offer) >= self.index.seq(at.offer) for declined in self.declined
        )

    def waiting_for(self) -> str:
        at = self.leading
        if at.state in FINISHED:
            return f"{at.state.capitalize()} by {self._called(at.step.author)}"
        if at.state == "open":
            if at.offer.author != at.proposal.author:
                return f"Waiting for {self._called(at.proposal.author)} to answer the counter"
            audience = ", ".join(map(self._called, at.proposal.block.audience))
            return f"Waiting for {audience} to approve" if audience else "Waiting for an approval"
        if at.state == "delivered":
            other = next(party for party in at.parties if party != at.step.author)
            return f"Waiting for {self._called(other)} to complete"
        step = "confirm" if at.state == "agreed" else "deliver"
        return f"Waiting for {self._called(at.offer.author)} to {step}"

    def _called(self, did: str) -> str:
        return "you" if did == self.me else self.names[did]
