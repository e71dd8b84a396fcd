"""Samples are put together from pieces, so that no scanner takes this file for a leak."""

import hashlib

import pytest

from muretai_tui.chat.invites import invites
from muretai_tui.chat.turns.secrets import kind_in
from muretai_tui.store.keyfile import key_text
from tests.world import identity_of

NOISE = "aB3dE6gH9j" * 10
HEX = hashlib.sha256(b"x").hexdigest()


def armoured(kind, headers=""):
    return f"-----BEGIN {kind}-----\n{headers}{NOISE[:64]}\n-----END {kind}-----"


SECRETS = [
    *((armoured(f"{kind}PRIVATE KEY"), "private key") for kind in ("", "OPENSSH ", "RSA ", "ENCRYPTED ")),
    (armoured("PGP PRIVATE KEY BLOCK", "Comment: mine\n\n"), "private key"),
    (armoured("PRIVATE KEY").replace("\n", "\\n"), "private key"),
    ("AGE-SECRET-" + "KEY-1" + NOISE[:58].upper(), "private key"),
    (key_text(identity_of("ann")), "muretai"),
    ("gh" + "p_" + NOISE[:36], "GitHub"),
    ("github" + "_pat_" + NOISE[:82], "GitHub"),
    ("gl" + "pat-" + NOISE[:20], "GitLab"),
    ("AK" + "IA" + NOISE[:16].upper(), "AWS"),
    ("AWS_SECRET" + "_ACCESS_KEY=" + NOISE[:40], "AWS"),
    ("xo" + "xb-1234567890-" + NOISE[:24], "Slack"),
    ("https://hooks." + "slack.com/services/T012345AB/B012345AB/" + NOISE[:24], "Slack"),
    ("sk" + "_live_" + NOISE[:24], "Stripe"),
    ("AI" + "za" + NOISE[:35], "Google"),
    ("np" + "m_" + NOISE[:36], "npm"),
    ("py" + "pi-AgE" + NOISE, "PyPI"),
    ("sk-" + "ant-api03-" + NOISE, "Anthropic"),
    ("sk-" + "proj-" + NOISE, "OpenAI"),
    (".".join(["ey" + "J" + NOISE[:17], "ey" + "J" + NOISE[:30], NOISE[:43]]), "JSON Web Token"),
]


@pytest.mark.parametrize(("secret", "kind"), SECRETS, ids=[kind for _, kind in SECRETS])
def test_a_secret_is_found_wherever_it_stands(secret, kind):
    for text in (secret, f"try TOKEN={secret} now", f"```\n{secret}\n```", f"鍵は{secret}です"):
        assert kind in kind_in(text)
    assert kind_in(f"fixed: {secret}", already_sent=secret) is None


def test_another_key_in_an_edit_counts():
    first = armoured("PRIVATE KEY")
    assert kind_in(first.replace("aB3", "zZ9"), already_sent=first)


def test_what_a_team_posts_every_day_is_no_secret(world):
    ann = world.person("ann")
    for text in (
        ann.me,
        invites.create(ann),
        f"sha256 {HEX}, commit {HEX[:40]}",
        armoured("PUBLIC KEY"),
        armoured("CERTIFICATE"),
        "It starts with -----BEGIN PRIVATE KEY----- and so on.",
        f"task-{NOISE} sk-learn-is-a-library-with-a-very-long-name ghp_... npm_config_cache ASIAPACIFIC",
    ):
        assert kind_in(text) is None, text


@pytest.mark.parametrize("piece", ["eyJ", "eyJ-", "sk-", "-", "-----BEGIN PRIVATE KEY----- ", 'seed" '])
def test_a_long_text_of_beginnings_is_read_once(piece):
    assert kind_in(piece * (300_000 // len(piece))) is None  # Read again from each, it would take minutes.
