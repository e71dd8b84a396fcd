"""Transcripts and receipts that a third party can check."""
