"""Discord's markdown as HTML. Raw HTML stays text, and no link leads out of the page."""

import re
from collections.abc import Mapping, Sequence
from html import escape
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

_LINK = re.compile(r"https://discord\.com/channels/(?:\d+|@me)/(?P<channel>\d+)(?P<message>/\d+)?")
_SPECIAL = re.compile(
    rf"(?P<bracket><)?{_LINK.pattern}(?(bracket)>)"
    r"|<#(?P<place>\d+)>|<@[!&]?(?P<who>\d+)>|<(?P<command>/[\w -]+):\d+>"
    r"|<t:(?P<time>-?\d{1,11})(?::(?P<style>[tTdDfFsSR]))?>"
    r"|[<>&\"]"
)


def to_html(text: str, names: Mapping[int, str]) -> str:
    """`names` has the people, roles and channels by id."""
    return str(_markdown.render(text, {"names": names}))


def line_to_html(text: str, names: Mapping[int, str]) -> str:
    return str(_markdown.renderInline(text, {"names": names}))


def _special(found: re.Match[str], names: Mapping[int, str]) -> str:
    def name(id: str) -> str:
        return escape(names.get(int(id[:20]), "unknown"))

    if channel := found["channel"] or found["place"]:
        more = " › message" if found["message"] else ""
        return f'<a href="#/{channel}{found["message"] or ""}">#{name(channel)}{more}</a>'
    if found["who"]:
        return f'<span class="mention">@{name(found["who"]).removeprefix("@")}</span>'
    if found["command"]:
        return f'<button type="button" class="mention">{found["command"]}</button>'
    if found["time"]:
        return f'<time data-at="{found["time"]}" data-style="{found["style"] or "f"}"></time>'
    return escape(found[0])


def _text(renderer: Any, tokens: Sequence[Token], at: int, options: Any, env: Any) -> str:
    return _SPECIAL.sub(lambda found: _special(found, env["names"]), tokens[at].content)


def _escaped(renderer: Any, tokens: Sequence[Token], at: int, options: Any, env: Any) -> str:
    return escape(tokens[at].content)


def _link(renderer: Any, tokens: Sequence[Token], at: int, options: Any, env: Any) -> str:
    found = _LINK.fullmatch(str(tokens[at].attrs["href"]))
    return f'<a href="#/{found["channel"]}{found["message"] or ""}">' if found else "<a>"


def _small(renderer: Any, tokens: Sequence[Token], at: int, options: Any, env: Any) -> str:
    return f"<small>{line_to_html(' ' + tokens[at].content, env['names']).lstrip()}</small>"


def _small_line(state: StateInline, silent: bool) -> bool:
    starts_line = state.pos == 0 or state.src[state.pos - 1] == "\n"
    if not (starts_line and state.src.startswith("-# ", state.pos)):
        return False
    line = state.src[state.pos : state.posMax].partition("\n")[0]
    if not silent:
        state.push("small", "", 0).content = line.removeprefix("-# ")
    state.pos += len(line)
    return True


def _ends_list_or_quote(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """In Discord, an unmarked line does not carry on the one above."""
    return silent and (state.parentType == "blockquote" or state.sCount[line] < state.blkIndent)


_markdown = MarkdownIt("zero", {"breaks": True})
_markdown.enable(["blockquote", "fence", "heading", "list"])
_markdown.enable(["backticks", "emphasis", "escape", "link", "newline", "strikethrough"])
_markdown.disable("text_join")  # So that an escaped bracket cannot start a mention.
_markdown.block.ruler.before("paragraph", "unmarked", _ends_list_or_quote, {"alt": ["paragraph", "blockquote"]})
_markdown.inline.ruler.before("text", "small", _small_line)
for _kind, _rule in {"text": _text, "text_special": _escaped, "link_open": _link, "small": _small}.items():
    _markdown.add_render_rule(_kind, _rule)
