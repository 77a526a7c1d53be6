import re

import pytest

from praatlike import call
from praatlike.families.lists.strings import Strings


@pytest.mark.parametrize("n_distinct", [3, 9000])
@pytest.mark.parametrize("kind", ["literals", "regular expressions"])
@pytest.mark.parametrize(("new", "limit"), [("", 0), ("x", 1), ("x", -1), ("long", 2)])
def test_replacing_in_long_lists(n_distinct, kind, new, limit):
    texts = [f"1{i % n_distinct}11" for i in range(9000)]
    result = call(Strings(texts), "Replace all", "1", new, limit, kind)
    substitute = re.compile("1").sub
    assert result.items == [substitute(new, text, max(limit, 0)) for text in texts]


def test_an_empty_search_text_matches_only_empty_strings():
    assert call(Strings(["", "a"]), "Change", "", "x").items == ["x", "a"]


@pytest.mark.parametrize(("separators", "tokens"), [("", ["a]b^", "c"]), ("^]", ["a", "b", " c"])])
def test_separators_are_plain_characters(separators, tokens):
    assert call("Create Strings from tokens", "s", "a]b^ c", separators).items == tokens
