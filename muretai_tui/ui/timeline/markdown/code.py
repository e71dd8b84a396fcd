"""A block of code, highlighted, on a tinted ground."""

from collections.abc import Iterator

from textual.content import Content

from muretai_tui.ui.reader.diff import read_body
from muretai_tui.ui.reader.rows import DIFF_STYLES, wrap_whole
from muretai_tui.ui.style.look import MUTED, Look

GROUND = "on $foreground 6%"
_LONGEST = 8_000
# A peer chooses the name. A lexer takes a while to load, and an unknown one is searched for every time.
LANGUAGES = {
    "bash", "c", "c#", "c++", "console", "cpp", "csharp", "css", "docker", "dockerfile", "elixir",
    "go", "graphql", "haskell", "html", "ini", "java", "javascript", "js", "json", "jsx", "kotlin", "lua",
    "make", "nix", "php", "py", "python", "rb", "rs", "ruby", "rust", "scala", "sh", "shell", "sql", "swift",
    "toml", "ts", "tsx", "typescript", "xml", "yaml", "zig", "zsh",
}  # fmt: skip


def code_lines(info: str, code: list[Content], width: int, look: Look) -> Iterator[Content]:
    """Draws a block under `info`, the text after its opening fence, whose first word is the language."""
    language = info.partition(" ")[0].lower().replace("yml", "yaml")
    source = "\n".join(line.plain for line in code)
    if info:
        yield from _tinted(Content(info), f"italic {MUTED}", width, look)
    if language in ("diff", "patch"):
        # The reader finds a diff by its first hunk, which a quoted one may lack.
        kinds = read_body(f"@@ -0,0 +0,0 @@\n{source}").kinds[1:]
        styles = [DIFF_STYLES.get(kind, "") for kind in kinds]
    else:
        styles = [""] * len(code)
    if language in LANGUAGES and len(source) <= _LONGEST and not any(line.spans for line in code):
        code = _highlighted(source, language)
    for line, style in zip(code, styles, strict=True):
        yield from _tinted(line, style, width, look)


def _highlighted(source: str, language: str) -> list[Content]:
    from textual.highlight import highlight

    # Only the styles are taken: a lexer may add or drop characters.
    spans = [span for span in highlight(source, language=language).spans if span.end <= len(source)]
    return Content(source, spans).split("\n", allow_blank=True)


def _tinted(line: Content, style: str, width: int, look: Look) -> Iterator[Content]:
    for place, part in enumerate(wrap_whole(line, width - 1)):
        margin = Content.styled(look.glyph("continued"), MUTED) if place else Content(" ")
        yield (margin + part).truncate(width, pad=True).stylize_before(style).stylize_before(GROUND)
