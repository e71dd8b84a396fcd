"""All that a relay keeps. The rules are written once, over `database.Database`, which has two back ends."""
