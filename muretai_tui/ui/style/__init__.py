"""How things look: themes, glyphs, shared styles, and the widget that shows ready-made lines."""
