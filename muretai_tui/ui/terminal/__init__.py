"""What terminals send, and what they make of what is sent to them."""
