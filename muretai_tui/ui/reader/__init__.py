"""Reading a long text, such as a diff, with every character of it on screen."""
