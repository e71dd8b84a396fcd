"""Issuing, listing and revoking invites, and redeeming a claim, for a person or a room alike."""

from collections.abc import Callable

from muretai_tui import clock
from muretai_tui.node.handler import Mail
from muretai_tui.store import invites, peers
from muretai_tui.store.database import Database
from muretai_tui.wire.address import base_url
from muretai_tui.wire.errors import INTRODUCTION_REQUIRED, WireError
from muretai_tui.wire.invite import DEFAULT_SECONDS, NEVER, make_link
from muretai_tui.wire.keys import Identity, new_id
from muretai_tui.wire.live_invites import LiveInvite, invite_id
from muretai_tui.wire.roomtype import RoomInfo
from muretai_tui.wire.rpc import Claim

MOST_USES = 1_000_000


def check_terms(uses: int | None, seconds: int | None) -> None:
    if uses is not None and not 1 <= uses <= MOST_USES:
        raise WireError(f"An invite has 1 to {MOST_USES:,} uses.")
    if seconds is not None and seconds < 1:
        raise WireError("An invite must last at least a second.")


def issue(
    db: Database,
    identity: Identity,
    name: str,
    relay: str,
    uses: int | None,
    seconds: int | None,
    maker: str,
    room: RoomInfo | None = None,
) -> str:
    """Store a new invite, and return its link.

    By default it has one use and lasts seven days. For a room that needs no invite, it never runs out.
    """
    check_terms(uses, seconds)
    if room is not None and room.type.join != "invite":
        seconds = seconds or NEVER
    else:
        seconds = seconds or DEFAULT_SECONDS
        uses = uses or 1
    expires = min(NEVER, int(clock.now()) + seconds)
    nonce = new_id()
    invites.add(db, identity.did, nonce, relay, expires, uses, maker)
    return make_link(identity, name, relay, nonce, expires, room)


def listing(db: Database, me: str) -> list[LiveInvite]:
    return [
        LiveInvite(
            invite_id(each.nonce), each.uses_left, None if each.expires >= NEVER else each.expires, each.maker
        )
        for each in invites.live(db, me, clock.now())
    ]


def nonce_of(db: Database, me: str, wanted_id: str) -> str | None:
    return next((nonce for nonce in invites.nonces(db, me) if invite_id(nonce) == wanted_id), None)


def revoke_those(db: Database, me: str, chosen: Callable[[invites.Issued], bool]) -> None:
    for issued in filter(chosen, invites.live(db, me, clock.now())):
        invites.revoke(db, me, issued.nonce)


def redeem(db: Database, mail: Mail, claim: Claim, *, belongs: bool) -> invites.Issued:
    """Use the claimed invite, and only then pin the claimant's key.

    `belongs` says that the claimant is already a contact or a member.
    """
    me, sender = mail.signed.to, mail.signed.sender
    issued = invites.get(db, me, claim.nonce)
    if issued is None:
        raise WireError("This invite was not issued here.", INTRODUCTION_REQUIRED)
    again = invites.was_used_by(db, me, claim.nonce, sender)
    if not (again and belongs):
        if issued.revoked:
            raise WireError("This invite was revoked. Ask for a new one.", INTRODUCTION_REQUIRED)
        if issued.expires <= clock.now():
            raise WireError("This invite has expired. Ask for a new one.", INTRODUCTION_REQUIRED)
        if issued.uses_left is not None and (again or issued.uses_left < 1):
            raise WireError(
                "This invite is spent: it was already used. Ask for a new one.", INTRODUCTION_REQUIRED
            )
        invites.use(db, me, claim.nonce, sender)
    try:
        relay = base_url(claim.relay) if claim.relay else mail.relay
    except WireError as error:
        raise WireError(f"The claim's relay is refused: {error}", INTRODUCTION_REQUIRED) from error
    peers.pin(db, me, sender, enc_pub=claim.enc_pub or mail.enc_pub, relay=relay)
    return issued
