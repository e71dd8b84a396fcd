"""What the user may do about one proposal."""

from functools import cached_property

from muretai_tui.chat.conversations import names
from muretai_tui.chat.model import Move, Offer
from muretai_tui.chat.proposals import wording
from muretai_tui.chat.proposals.index import Grown
from muretai_tui.chat.session import Chat
from muretai_tui.chat.turns.stored import body_of, content_of
from muretai_tui.wire import ask
from muretai_tui.wire.coordination import Option, StepType, other_fields
from muretai_tui.wire.proposal import FINISHED, UNDECIDED, Position, Step, allows


class Moves:
    """The steps that the user may take in one proposal, and the offers that they would answer."""

    def __init__(self, chat: Chat, grown: Grown) -> None:
        self.grown = grown
        self.tree = tree = grown.tree
        self.leading = tree.leading
        self.me = chat.me
        self.is_ask = tree.root.block.ask
        self.names = names.in_conversation(chat, grown.key)
        self.offers = [at for at in tree.positions if at.offer is at.step]
        self.offers.sort(key=lambda at: self.seq(at.step))
        self._latest_offers = {at.step.author: at for at in self.offers}
        self._offer_positions = {at.step.digest: at for at in self.offers}
        self._mine = [at for at in tree.positions if at.step.author == chat.me and tree.stands(at.step)]
        self.approved = [self.position_of_offer(at) for at in tree.accepts if at.step.author == chat.me]
        own_declines = (at for at, step in tree.declines if step.author == chat.me and tree.stands(step))
        self._declined = set(map(self.position_of_offer, own_declines))

    def seq(self, step: Step) -> int:
        return self.grown.turn(step).seq

    def position_of_offer(self, at: Position) -> Position:
        return self._offer_positions[at.offer.digest]

    def goal_at(self, at: Position) -> str:
        """The goal of the latest offer in this chain that has one, or else the proposal's first line."""
        return self._goals[at.offer.digest]

    @cached_property
    def _goals(self) -> dict[str, str]:
        first_line = self.grown.turn(self.tree.root).text.strip().partition("\n")[0][:200]
        goals: dict[str, str] = {}
        for at in self.tree.positions:
            if at.offer is at.step:
                inherited = goals[at.previous.offer.digest] if at.previous else first_line
                goals[at.step.digest] = at.step.block.goal or inherited
        return goals

    def offer_at(self, at: Position) -> Offer:
        step, block = at.offer, at.offer.block
        row = self.grown.turn(step)
        content = content_of(row)
        goal, body = self.goal_at(at), body_of(row, content)
        binding = self.position_of_offer(at).binding
        return Offer(
            seq=row.seq,
            id=step.id,
            author=step.author,
            author_name=self.names[step.author],
            goal=goal,
            brief=block.brief,
            options=block.choices,
            recommend=block.recommend,
            binding=binding,
            text=row.text,
            words="" if body.strip() == goal else wording.own_words(body, block.type, goal, block),
            other_fields=other_fields(content.attached.coordination, block),
            checked=binding in ("signed", "sealed") and step.author in self.names.checked,
        )

    def choice_at(self, at: Position) -> Option | None:
        if at.choice is None:
            return None
        return next((each for each in at.offer.block.choices if each.id == at.choice), Option(at.choice))

    def _calls_off(self, at: Position) -> bool:
        """Whether the user's cancel of this turn calls it off, and does not just decline another's offer."""
        own = self.me in (at.proposal.author, at.offer.author) or at.state not in UNDECIDED
        return own and allows(at, "cancel", self.me)

    def _verb(self, step_type: StepType, at: Position) -> str:
        if step_type == "accept":
            return "approve"
        if step_type == "cancel" and not self._calls_off(at):
            return "withdraw" if self.position_of_offer(at) in self.approved else "decline"
        return step_type

    def _ends_it(self, step_type: StepType, at: Position) -> bool:
        if step_type != "cancel":
            return step_type == "complete"
        still_to_decline = ask.deciders(self.tree.root) - {step.author for step in self.tree.refusals}
        is_the_last = still_to_decline == {self.me} and self.leading.state in UNDECIDED
        return self.is_ask or is_the_last or allows(at, "cancel", self.me)

    def move(self, step_type: StepType, at: Position) -> Move:
        return Move(
            type=step_type,
            verb=self._verb(step_type, at),
            conversation=self.grown.key,
            proposal=self.grown.seq,
            parent_id=at.step.id,
            parent_digest=at.step.digest,
            offer=self.offer_at(at),
            choice=self.choice_at(at),
            approver_name=self.names[at.parties[1]] if at.parties else None,
            on_hosts_word=at.binding == "unsigned",
            ends_it=self._ends_it(step_type, at),
            authors_latest=self.seq(self._latest_offers[at.offer.author].step),
        )

    def candidates(self, step_type: StepType) -> list[Position]:
        """Every turn on which the user may take this step, the likeliest first."""
        if self.leading.state in FINISHED:
            return []
        if self.is_ask:
            return self.offers if ask.may_answer(self.tree, step_type, self.me) else []
        allowed = self.tree.open_to(step_type, self.me)
        if step_type == "cancel" and not allowed:
            return self._declinable()
        if step_type in ("accept", "confirm"):
            taken = {at.previous for at in self._mine if at.step.block.type == step_type}
            return [at for at in allowed if at not in taken]
        return allowed

    def _declinable(self) -> list[Position]:
        """The offers that wait for the user's approval, then those that have it, then the leading one."""
        awaited = [at for step_type, at in self._awaiting_me() if step_type == "accept"]
        offers = [*awaited, *reversed(self.approved), self.position_of_offer(self.leading)]
        return [at for at in dict.fromkeys(offers) if at not in self._declined]

    def _awaiting_me(self) -> list[tuple[StepType, Position]]:
        """The steps that wait for the user.

        First come accepts to confirm, if nothing has followed them, and then offers to accept, if their
        authors have not revised them.
        """
        followed = {at.previous for at in self.tree.positions if self.tree.stands(at.step)}
        answered = {at.previous for at in self._mine}
        accepts = [at for at in self.candidates("confirm") if at not in followed]
        offers = [
            at
            for at in self.candidates("accept")
            if at not in answered and at in self._latest_offers.values()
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
        if step_type == "accept" and self.leading.state == "agreed":  # No more approvals are needed.
            return False
        return not any(self.seq(declined.step) >= self.seq(at.offer) for declined in self._declined)

    def waiting_for(self) -> str:
        at = self.leading
        if at.state in FINISHED:
            return f"{at.state.capitalize()} by {self._called(at.step.author)}"
        if at.state == "open":
            if at.offer.author != at.proposal.author:
                return f"Waiting for {self._called(at.proposal.author)} to answer the counter"
            spoken = {step.author for step in (*self.tree.refusals, *(it.step for it in self.tree.approvals))}
            silent = [did for did in dict.fromkeys(at.proposal.block.audience) if did not in spoken]
            audience = ", ".join(map(self._called, silent))
            return f"Waiting for {audience} to approve" if audience else "Waiting for an approval"
        if at.state == "delivered":
            other = next(party for party in at.parties if party != at.step.author)
            return f"Waiting for {self._called(other)} to complete"
        step = "confirm" if at.state == "agreed" else "complete" if self.is_ask else "deliver"
        return f"Waiting for {self._called(at.offer.author)} to {step}"

    def _called(self, did: str) -> str:
        return "you" if did == self.me else self.names[did]
