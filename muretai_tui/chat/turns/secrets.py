"""Telling that a text holds a private key or a well-known kind of token, before it is sent."""

import re

# Each starts a word and has a prefix of its own, so a DID, a hash or an invite is none of them. What
# repeats is bounded, or cannot run on past the start of another word: the time is linear in the text.
_KINDS = {
    "a private key": (
        r"-{4,5} ?BEGIN [A-Z0-9 ]{0,30}PRIVATE KEY(?: BLOCK)? ?-{4}"
        r"[\s\S]{0,300}?(?<![A-Za-z0-9+/])[A-Za-z0-9+/]{40}"
        r"|PuTTY-User-Key-File-\d: |AGE-SECRET-KEY-(?:PQ-)?1[A-Z0-9]{58}"
    ),
    "a muretai key": r"""seed\\?["']\s{0,9}:\s{0,9}\\?["'](?:0x)?[0-9a-fA-F]{64}""",
    "a GitHub token": r"gh[pousr]_[A-Za-z0-9]{36}|github_pat_\w{60}",
    "a GitLab token": r"gl(?:pat|dt|rt|ptt|cbt|oas)-[\w-]{20}",
    "an AWS key": (r"A[KS]IA[A-Z0-9]{16}\b|(?i:(?:aws_)?secret_?access_?key)[\s\"':=]{1,9}[A-Za-z0-9+/]{40}"),
    "a Slack token": (
        r"(?:xox[abeprs]|xapp)-\d[\w-]{20}|hooks\.slack\.com/services/T\w{5,20}/B\w{5,20}/\w{20}"
    ),
    "a Stripe key": r"[sr]k_(?:live|test)_[A-Za-z0-9]{20}|whsec_[A-Za-z0-9]{30}",
    "a Google key": r"AIza[\w-]{35}|GOCSPX-[\w-]{28}|ya29\.[\w-]{40}",
    "an npm token": r"npm_[A-Za-z0-9]{36}",
    "a PyPI token": r"pypi-AgE[\w-]{50}",
    "an Anthropic key": r"sk-ant-[a-z]{2,9}\d\d-[\w-]{40}",
    "an OpenAI key": r"sk-(?:(?:proj|svcacct|admin)-[\w-]{40}|[A-Za-z0-9]{32})",
    "a Hugging Face token": r"hf_[A-Za-z0-9]{34}",
    "a Docker token": r"dckr_pat_[\w-]{27}",
    "a DigitalOcean token": r"do[por]_v1_[0-9a-f]{64}",
    "a SendGrid key": r"SG\.[\w-]{22}\.[\w-]{43}",
    "a Vault token": r"hv[sb]\.[\w-]{24}",
    "a Tailscale key": r"tskey-[a-z]{3,9}-\w{6,30}-\w{20}",
    "a JSON Web Token": r"eyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]{16,}",
}


def kind_in(text: str, already_sent: str = "") -> str | None:
    """What kind of secret the text seems to hold, in words. One that is in `already_sent` does not count."""
    for kind, pattern in _KINDS.items():
        secret = re.compile(rf"(?<![\w-])(?:{pattern})", re.ASCII)
        if set(secret.findall(text)) - set(secret.findall(already_sent)):
            return kind
    return None
