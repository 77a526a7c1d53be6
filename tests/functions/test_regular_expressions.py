import contextvars
import re
from random import Random

import pytest

from praatlike import Interpreter, ScriptError
from praatlike.errors import Interrupted
from praatlike.numerics.parallel import progress
from praatlike.text import regex
from praatlike.text.regex import first_match, last_match, replace_regex

TOKENS = [*"ab1é ()[]{}|*+?.^$<>\\-,&#:=!\n", "(?", "(?i", "(?n", "(?<=", "(?<!", "[^", "{2}"]
TOKENS += [rf"\{c}" for c in "dDsSwWlLyYB012xUn"] + ["{0,3}", "a", "(a)", "[[:a:]]", "\\p{L}"]


def test_any_pattern_gives_a_result_or_a_script_error():
    random, n_valid = Random(1), 0
    for _ in range(4000):
        pattern, replacement, text = (
            "".join(random.choices(TOKENS, k=random.randint(0, 7))) for _ in range(3)
        )
        try:
            first = first_match(text, pattern)
        except ScriptError as error:
            assert "regular expression" in error.cause
            continue
        n_valid += 1
        assert 0 < first <= last_match(text, pattern) or first == last_match(text, pattern) == 0
        assert replace_regex(text, pattern, "&", 0) == text
        assert first or replace_regex(text, pattern, replacement, 0) == text
        # A pattern that may seem empty is replaced match by match, with the same result.
        assert replace_regex(text, pattern, replacement + " ", 0) == replace_regex(
            text, f"(?:{pattern})|(?!)", replacement + " ", 0
        )
    assert n_valid > 800


def test_what_the_dialects_share_agrees_with_python():
    random = Random(2)
    atoms = ["a", "b", ".", r"\d", "[ab]", "[^a]", "(a|b1)", "(?:ab)"]
    for _ in range(400):
        repeats = random.choices(["", "", "*", "+", "?", "+?", "{1,2}"], k=2)
        pattern = "".join(random.choice(atoms) + repeat for repeat in [*repeats, ""])
        text = "".join(random.choices("aab1 ", k=10))
        assert replace_regex(text, pattern, "<&>", 0) == re.sub(pattern, r"<\g<0>>", text)
        starts = [i + 1 for i in range(11) if re.compile(pattern).match(text, i)] or [0]
        assert (first_match(text, pattern), last_match(text, pattern)) == (starts[0], starts[-1])


@pytest.mark.parametrize(
    ("text", "pattern", "position"),
    [  # as in Praat 6.3.07
        ("-\u0303", r"\w", 2),
        ("-²", r"\l", 0),
        ("a_b", "<b", 0),
        ("a\n", r"\y", 2),
        (" \n", r"(?n\S)", 2),
        ("a\n", r"(?n\W)", 0),
        ("a  b", r"\B", 3),
        ("d-", "[a-c-e]", 1),
        ("ab1", r"[\d]", 0),
        ("aA", r"\0101", 2),
        ("aab", "(?<=x|aa)b", 3),
        ("aA", r"(?i(a)\1)", 1),
    ],
)
def test_corners_of_the_dialect(text, pattern, position):
    assert first_match(text, pattern) == position


@pytest.mark.parametrize(
    ("text", "pattern", "replacement", "limit", "result"),
    [
        ("a\nb", "^", ">", 0, ">a\n>b"),
        ("abc", "b*", "-", 2, "-a-c"),
        ("a ", r"\s*$", "-", 0, "a-"),
        ("aaa", "(?<=a)a", "-", 0, "a--"),
        ("aaa", "a", "-", -1, "---"),
        ("straße", ".+", r"\U&", 0, "STRAßE"),
        ("abc", "b", r"\q\0\x41\0101\5", 0, "aq0AAc"),
        ("aß\né1", r"[^1]", r"\U&-", 0, "A-ß-\nÉ-1"),
        ("abc", ".", r"\U&", 2, "ABc"),
        ("abc", "b", "x\\", 0, "ax\\c"),
    ],
)
def test_replacing(text, pattern, replacement, limit, result):
    assert replace_regex(text, pattern, replacement, limit) == result


@pytest.mark.parametrize(
    ("pattern", "cause"),
    [
        ("a**", "nothing to repeat"),
        (r"\A", "unknown escape"),
        ("a{", "unfinished"),
        (r"[\w]", "between brackets"),
        ("[b-a]", "backward"),
        (r"(a\1)", "no group"),
        ("a{2,1}", "impossible"),
        ("a{70000}", "limit"),
        ("((a{999}){999}){999}", "limit"),
        ("(" * 999 + ")" * 999, "limit"),
    ],
)
def test_mistakes_are_named(pattern, cause):
    with pytest.raises(ScriptError, match=cause):
        first_match("a", pattern)


def test_runaway_backtracking_obeys_the_time_limit(tmp_path):
    with pytest.raises(Interrupted, match="time limit"):
        Interpreter(tmp_path, time_limit=0.05).eval(rf'index_regex ("{"a" * 90}!", "(a|aa)+\1$")')


def test_a_slow_search_is_finished(monkeypatch):
    monkeypatch.setattr(regex, "_FIRST_SECONDS", 1e-6)
    monkeypatch.setattr(regex, "_SECONDS_PER_CHARACTER", 0)
    polls, context = [], contextvars.copy_context()
    context.run(progress.set, polls.append)

    assert context.run(first_match, "a" * 14 + "!aa", r"(a|aa)+\1$") == 16
    assert polls


@pytest.mark.parametrize(("pattern", "replacement"), [("a", "x" * 60), ("(?=(.*))a", r"\1")])
def test_a_result_past_the_limit_is_refused(monkeypatch, pattern, replacement):
    monkeypatch.setattr(regex, "MAX_STRING_LENGTH", 1000)
    with pytest.raises(ScriptError, match="limit"):
        replace_regex("a" * 100, pattern, replacement, 0)
