"""The scripted members of the demo."""
