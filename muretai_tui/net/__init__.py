"""HTTP clients, all behind the URL guard."""
