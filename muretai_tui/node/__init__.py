"""One identity on the network: listen, open, verify, commit, acknowledge, and the outbox."""
