"""Highlighted code."""

from textual.content import Content

_LONGEST = 8_000
# A peer chooses the name. A lexer takes a while to load, and an unknown one is searched for every time.
LANGUAGES = {
    "bash", "c", "c#", "c++", "console", "cpp", "csharp", "css", "diff", "docker", "dockerfile", "elixir",
    "go", "graphql", "haskell", "html", "ini", "java", "javascript", "js", "json", "jsx", "kotlin", "lua",
    "make", "nix", "php", "py", "python", "rb", "rs", "ruby", "rust", "scala", "sh", "shell", "sql", "swift",
    "toml", "ts", "tsx", "typescript", "xml", "yaml", "zig", "zsh",
}  # fmt: skip


def highlighted(code: list[str], language: str) -> list[Content]:
    source = "\n".join(code)
    language = language.lower().replace("yml", "yaml")
    if language not in LANGUAGES or not code or len(source) > _LONGEST:
        return [Content(line) for line in code]
    from textual.highlight import highlight

    # Only the styles are taken: a lexer may add or drop characters.
    spans = [span for span in highlight(source, language=language).spans if span.end <= len(source)]
    return Content(source, spans).split("\n", allow_blank=True)
