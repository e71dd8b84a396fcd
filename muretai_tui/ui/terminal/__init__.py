"""Pure functions that even out how terminals report keys and draw wide characters."""
