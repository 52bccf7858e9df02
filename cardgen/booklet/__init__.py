"""Set a game's rules, from Markdown, as pages."""
