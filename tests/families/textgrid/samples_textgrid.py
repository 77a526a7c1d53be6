"""Annotations for the tests that run over all commands and all saved types."""

from praatlike import IntervalTier, TextGrid, TextTier, WordList

RECIPES = {
    "TextGrid": (
        "",
        """Create TextGrid: 0, rows / 20, "words phones tones", "tones"
        for row to rows
            if row < rows
                Insert boundary: 1, row / 20
                Insert boundary: 2, row / 20
            endif
            Set interval text: 1, row, if row mod 2 then "hi" else "there" fi
            Insert point: 3, (row - 0.5) / 20, if row mod 2 then "hi" else "there" fi
        endfor""",
    ),
    "IntervalTier": ("TextGrid", "Extract tier: 1"),
    "TextTier": ("TextGrid", "Extract tier: 3"),
    "WordList": ("Strings", "To WordList"),
}
BY_TITLE = {
    "Insert boundary...": {"time": 0.03},
    "Insert point...": {"tier_number": 3, "time": 0.03},
    **{
        f"{title}...": {"tier_number": 3}
        for title in (
            "Count points where",
            "Get label of point",
            "Get number of points",
            "Get points",
            "Get points (followed)",
            "Get points (preceded)",
            "Get time of point",
            "Set point text",
        )
    },
}


def intervals():
    return IntervalTier(-1.0, 2.0, [-1.0, 1e-7, 0.5], [1e-7, 1 / 3, 2.0], ['"ə" !', "", "a\nb"])


def points():
    return TextTier(-1.0, 2.5, [0.1 + 0.2, 3.0], ["H*", "𝛼 <exists>"])


def saved():
    tiers = [intervals().named('a "b"'), points().named("ɛ"), TextTier(0.0, 1.0, [], [])]
    return [TextGrid(-1.0, 2.5, tiers), intervals(), points(), WordList(["Z", "a b", "é𝛼"])]
