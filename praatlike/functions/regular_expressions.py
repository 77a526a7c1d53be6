"""Searching and replacing with regular expressions."""

from praatlike.runtime.registry.functions import function
from praatlike.text.regex import first_match, last_match, replace_regex

# Scripts call these directly, and their docstrings are their help.
function("index_regex", home=__name__)(first_match)
function("rindex_regex", home=__name__)(last_match)
function("replace_regex$", home=__name__)(replace_regex)
