"""Whose certificates are trusted."""

import os
import ssl
import sys
from functools import cache

import httpx

from muretai_tui.net.errors import Unreachable


@cache
def context_for(scheme: str) -> ssl.SSLContext:
    if scheme != "https":  # Loading the certificates is slow, and plain HTTP needs none.
        return ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    for variable in ("SSL_CERT_FILE", "SSL_CERT_DIR"):
        if path := os.environ.get(variable):
            try:
                return httpx.create_ssl_context()  # It trusts those alone.
            except OSError as error:
                raise Unreachable(
                    f"{variable} names {path}, from which no certificate can be read."
                ) from error
    return _of_the_system()


def _of_the_system() -> ssl.SSLContext:
    import truststore

    context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    if sys.platform in ("darwin", "win32"):
        return context
    # Elsewhere truststore reads all the certificates again for each connection, 30 ms under a lock, and a
    # host opens one for each room. So it fills its inner context once, and we keep that.
    return context.wrap_bio(ssl.MemoryBIO(), ssl.MemoryBIO(), server_hostname="localhost").context
