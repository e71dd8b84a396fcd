"""Mail out: signing, and getting the outbox's rows to relays and doors."""
