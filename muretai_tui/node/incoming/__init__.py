"""Mail in: polling a relay, opening and verifying each item, and committing it."""
