"""Proposals and deals on screen: the card, the approval, and their dialogs."""
