import html
import re

import pytest

from bot.demo.markdown import to_html
from bot.ui.render.text import safe

NAMES = {1: "<b>Ann", 2: "poker"}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("**a**\n-# b `c`\nd", "<p><strong>a</strong><br><small>b <code>c</code></small><br>d</p>"),
        ("<@1> in <#2>", '<p><span class="mention">@&lt;b&gt;Ann</span> in <a href="#/2">#poker</a></p>'),
        ("<t:5:R> `<t:5>`", '<p><time data-at="5" data-style="R"></time> <code>&lt;t:5&gt;</code></p>'),
        ("[Go](https://discord.com/channels/9/2/3)", '<p><a href="#/2/3">Go</a></p>'),
        ("https://discord.com/channels/9/2", '<p><a href="#/2">#poker</a></p>'),
        ("[Go](https://example.com) ![x](https://example.com)", "<p><a>Go</a> !<a>x</a></p>"),
        ('<img src="x"> &amp;', "<p>&lt;img src=&quot;x&quot;&gt; &amp;amp;</p>"),
        ("- a\n- b\nc", "<ul><li>a</li><li>b</li></ul><p>c</p>"),
        ("> a\n> b\nc", "<blockquote><p>a<br>b</p></blockquote><p>c</p>"),
    ],
)
def test_discords_markdown(text, expected):
    assert to_html(text, NAMES).replace("\n", "") == expected


@pytest.mark.parametrize("name", ["<script>x</script>", "<#2>", "<t:5:R>", "*a*_b_", "[a](b)", "a\\", "&lt;", "-# a"])
@pytest.mark.parametrize("line", ["**{}** wins", "-# **{}** wins"])
def test_a_name_stays_text(name, line):
    shown = re.search("<strong>([^<]*)</strong> wins", to_html(line.format(safe(name)), NAMES))
    assert html.unescape(shown[1]) == name
