"""Seeded random scripts, in families, for compare_with_praat.py.

A script grows from templates, in which `«kind»` stands for a random template of that kind. They
leave out what Praat 6.3.07 lacks (`part#`, `quantile`, `padLeft$`, the `_caseInsensitive` and
`_removeUndefined` functions, `-v#`, hexadecimal `number`, and a few more), and what
docs/differences.md lists as its faults.
"""

import re
from collections.abc import Callable
from random import Random
from typing import NamedTuple


class Kind(NamedTuple):
    leaves: list[str]
    branches: list[str]


def _kind(leaves: str, branches: str = "") -> Kind:
    """Templates are separated by a broken bar or a line end. A pilcrow is a line end in one."""
    return Kind(
        *(
            [one.strip().replace("¶", "\n") for one in re.split("[¦\n]", text) if one.strip()]
            for text in (leaves, branches)
        )
    )


_KINDS = {
    "n": _kind(
        """0 ¦ 1 ¦ 2 ¦ 3 ¦ 7 ¦ 10 ¦ 0.5 ¦ 2.5 ¦ 0.1 ¦ 1e-5 ¦ 1e15 ¦ 1e22 ¦ 123456.789 ¦ 5. ¦ 50%
        0x1F ¦ 007 ¦ pi ¦ e ¦ undefined ¦ a ¦ b ¦ c ¦ a ¦ b ¦ u ¦ k [1] ¦ k ["x"] ¦ v# [2]""",
        """«n» + «n» ¦ «n» - «n» ¦ «n» * «n» ¦ «n» / «n» ¦ «n» div «n» ¦ «n» mod «n» ¦ («n»)
        «n» + «n» ¦ «n»*«n» ¦ («n») ^ «i» ¦ («n») ** («n») ¦ -(«n») ¦ - a ^ «i» ¦ («test»)
        «exact» («n») ¦ «exact» («n») ¦ min («n», «n») ¦ max («n», «n», «n») ¦ imin («n», «n»)
        imax («n», «n», «n») ¦ arctan2 («n», «n») ¦ if «test» then «n» else «n» fi
        length («s») ¦ number («s») ¦ v# [«i»] ¦ m## [«i», «i»] ¦ sumOver (j to «i», j * «i»)""",
    ),
    "exact": _kind(
        """abs ¦ round ¦ floor ¦ ceiling ¦ rectify ¦ sqrt ¦ exp ¦ ln ¦ log2 ¦ log10 ¦ sin ¦ cos
        tan ¦ arcsin ¦ arccos ¦ arctan ¦ sinh ¦ cosh ¦ tanh ¦ arcsinh ¦ arccosh ¦ arctanh
        sigmoid ¦ invSigmoid"""
    ),
    "i": _kind("1 ¦ 2 ¦ 3 ¦ 1 ¦ 2 ¦ 3 ¦ 1.5 ¦ 2.49 ¦ b"),
    "count": _kind("«i» ¦ «i» ¦ 0 ¦ -1 ¦ 5 ¦ 100 ¦ -0.5"),
    "compare": _kind("= ¦ == ¦ <> ¦ != ¦ < ¦ <= ¦ > ¦ >="),
    "test": _kind(
        "«n» «compare» «n» ¦ «n» «compare» «n» ¦ «s» «compare» «s» ¦ «n»",
        """«test» and «test» ¦ «test» or «test» ¦ not «test» ¦ («test») && («test»)
        «test» || «test» ¦ ! («test») ¦ «n» «compare» «n»""",
    ),
    "s": _kind(
        r'''"" ¦ "a" ¦ "an" ¦ "banana" ¦ "Hello, world" ¦ " 12.5e1 kg" ¦ "x: 3/4 y: -7%" ¦ "é ŋ😀"
        "say ""hi""" ¦ "\sw\a" ¦ " " ¦ "1e" ¦ s$ ¦ t$ ¦ newline$ ¦ tab$ ¦ w$# [«i»]''',
        """«s» + «s» ¦ «s» - «s» ¦ («s») ¦ left$ («s», «count») ¦ right$ («s», «count»)
        left$ («s») ¦ right$ («s») ¦ mid$ («s», «count», «count») ¦ mid$ («s», «count»)
        replace$ («s», «s», «s», «count») ¦ extractWord$ («s», «s») ¦ extractLine$ («s», «s»)
        string$ («n») ¦ fixed$ («n», «i») ¦ fixed$ («n», 0) ¦ percent$ («n», «i») ¦ hex$ («s»)
        unhex$ (hex$ («s»)) ¦ hexadecimal$ («count» * 99, «count») ¦ unicode$ (97 + «count»)
        backslashTrigraphsToUnicode$ («s») ¦ unicodeToBackslashTrigraphs$ («s»)
        if «test» then «s» else «s» fi""",
    ),
    "about_s": _kind(
        """«s» ¦ «s» ¦ «s» ¦ index («s», «s») ¦ rindex («s», «s») ¦ startsWith («s», «s»)
        endsWith («s», «s») ¦ extractNumber («s», «s») ¦ unicode («s») ¦ hash («s») ¦ «w»
        size («w») ¦ index («w», «s») ¦ «w» = «w»"""
    ),
    "w": _kind(
        'w$# ¦ { «s», «s» } ¦ empty$# («i») ¦ { "a10", "a9", "a09x", "B", "a" }',
        """splitByWhitespace$# («s») ¦ splitBy$# («s», "a") ¦ splitBy$# («s», " ") ¦ sort$# («w»)
        sort_numberAware$# («w»)""",
    ),
    "x": _kind("0 ¦ 1 ¦ 2 ¦ 3 ¦ 0.5 ¦ 0.03 ¦ 0.97 ¦ 7.5 ¦ 20 ¦ 140 ¦ -1 ¦ -0.3 ¦ undefined"),
    "p": _kind("0.001 ¦ 0.025 ¦ 0.3 ¦ 0.5 ¦ 0.9 ¦ 1 ¦ 1.5 ¦ -0.1 ¦ undefined"),
    "df": _kind("1 ¦ 2 ¦ 3.5 ¦ 10 ¦ 60 ¦ 500"),
    "special": _kind(
        """sinc («x») ¦ sincpi («x») ¦ erf («x») ¦ erfc («x») ¦ lnGamma («x») ¦ beta («x», «x»)
        beta2 («df», «df») ¦ lnBeta («x», «x» + 0.25) ¦ incompleteBeta («df», «df», «i» / 4)
        incompleteGammaP («x», «x») ¦ besselI («cell», «x») ¦ besselK («count», «x»)
        gaussP («x») ¦ gaussQ («x») ¦ invGaussQ («p») ¦ studentP («x», «x») ¦ studentQ («x», «x»)
        invStudentQ («p», «x») ¦ chiSquareP («x», «x») ¦ chiSquareQ («x», «x»)
        invChiSquareQ («p», «df») ¦ fisherP («x», «x», «df») ¦ fisherQ («x», «df», «x»)
        invFisherQ («p», «df», «x») ¦ binomialP («p», «x», «x») ¦ binomialQ («p», «x», «x»)
        invBinomialP («p», «x», «df») ¦ invBinomialQ («p», «x», «df») ¦ hertzToBark («x» * 99)
        barkToHertz («x») ¦ hertzToMel («x») ¦ melToHertz («x») ¦ hertzToSemitones («x»)
        semitonesToHertz («x») ¦ hertzToErb («x») ¦ erbToHertz («x») ¦ erb («x»)
        phonToDifferenceLimens («x») ¦ differenceLimensToPhon («x»)
        soundPressureToPhon («x» / 99, «x»)"""
    ),
    "cell": _kind("0 ¦ 1 ¦ 2 ¦ 3 ¦ -1 ¦ 0.5 ¦ 2.25 ¦ -4 ¦ 7 ¦ a ¦ b"),
    "v": _kind(
        "v# ¦ { «cell», «cell», «cell» } ¦ { «cell», «x», «cell» } ¦ to# (3) ¦ zero# (3)",
        """«v» + «v» ¦ «v» - «v» ¦ «v» * «v» ¦ «v» / «v» ¦ «v» + «cell» ¦ «cell» - «v»
        «cell» * «v» ¦ «v» / «cell» ¦ («v») ^ «count» ¦ «smooth»# («v») ¦ softmax# («v»)
        sort# (v# * «cell») ¦ mul# («m», «v») ¦ mul# («v», «m») ¦ rowSums# («m») ¦ columnSums# («m»)
        rowInners# («m», «m») ¦ row# («m», «i») ¦ col# («m», «i»)""",
    ),
    "smooth": _kind("abs ¦ rectify ¦ sqrt ¦ exp ¦ ln ¦ log2 ¦ arctan ¦ tanh ¦ sigmoid"),
    "m": _kind(
        "m## ¦ { «v», «v», «v» } ¦ zero## (3, 3)",
        """«m» + «m» ¦ «m» - «m» ¦ «m» * «m» ¦ «m» + («v») ¦ («v») + «m» ¦ («v») * «m»
        «m» * «cell» ¦ «cell» + «m» ¦ («m») ^ «i» ¦ «smooth»## («m») ¦ transpose## («m»)
        outer## («v», «v») ¦ mul## («m», «m») ¦ mul_tn## («m», «m») ¦ mul_nt## («m», «m»)
        mul_tt## («m», «m») ¦ softmaxPerRow## («m»)""",
    ),
    "tensor": _kind(
        """«v» ¦ «v» ¦ «m» ¦ «m» ¦ sum («v») ¦ mean («v») ¦ stdev («v») ¦ center («v») ¦ sum («m»)
        stdev («m») ¦ norm («v») ¦ norm («m», «i») ¦ inner («v», «v») ¦ «v» = «v» ¦ «m» <> «m»
        min (v# * «cell») ¦ imax (v# * «cell») ¦ repeat# («v», «i») ¦ combine# («v», «cell», «m»)
        round# (v# * «cell») ¦ floor## (m## * «cell») ¦ ceiling# (v# * «cell») ¦ to# («x»)
        from_to# («x», «x») ¦ from_to_by# («cell», «cell», «x») ¦ between_by# («x», «cell», «cell»)
        from_to_count# («x», «x», «count») ¦ between_count# («x», «x», «i»)
        linear# («cell», «cell», «i», «i» > 1) ¦ solve# (m## + «cell», «v») ¦ solve## (m##, «m»)
        solveNonnegative# (m##, v#, 9999, 1e-15, 0)
        peaks## (combine# (v#, «cell», «cell», «cell», «cell»), «cell», «cell», 0)"""
    ),
    "atom": _kind(
        r"""a ¦ a ¦ b ¦ b ¦ A ¦ é ¦ 1 ¦ - ¦ _ ¦ . ¦ \. ¦ \d ¦ \D ¦ \w ¦ \W ¦ \s ¦ \S ¦ \l ¦ \L ¦ \y
        \Y ¦ \n ¦ \x61 ¦ \< ¦ [ab] ¦ [^a] ¦ [a-z] ¦ [^a-c1] ¦ []a-] ¦ [.\n] ¦ [\d1] ¦ [ ]""",
        "(«pattern») ¦ («pattern») ¦ (?:«pattern») ¦ (?i«pattern») ¦ (?n«pattern») ¦ (?I«pattern»)",
    ),
    "repeat": _kind("* ¦ + ¦ ? ¦ *? ¦ +? ¦ {2} ¦ {1,2} ¦ {,2} ¦ {2,}"),
    "uncounted": _kind("* ¦ + ¦ ? ¦ *? ¦ +?"),
    "anchor": _kind(r"^ ¦ $ ¦ < ¦ > ¦ \B ¦ (?=«letter») ¦ (?!«letter»)"),
    "letter": _kind(r"a ¦ b ¦ \w ¦ [^b] ¦ . ¦ \s"),
    "pattern": _kind(
        "«atom» ¦ «atom» ¦ «letter»«repeat»«atom»",
        """«pattern»«pattern» ¦ «pattern»«pattern» ¦ «pattern»|«pattern» ¦ «anchor»«pattern»
        «pattern»«anchor» ¦ «atom»«letter»«repeat» ¦ (?:«letter»«atom»)«uncounted»«atom»""",
    ),
    "search": _kind(
        r"""«pattern» ¦ «pattern» ¦ «atom»«uncounted» ¦ (?<=«letter»)«pattern» ¦ («letter»)«atom»?\1
        (?<!«letter»|-)«pattern» ¦ «anchor»"""
    ),
    "piece": _kind(r"x ¦ & ¦ \1 ¦ \2 ¦ \U& ¦ \L\1 ¦ \u& ¦ \l& ¦ \& ¦ \\ ¦ \n ¦ $1 ¦ \x41"),
    "subject": _kind(
        '"ab" ¦ "a" ¦ "b1" ¦ "A" ¦ " " ¦ "É" ¦ "é-" ¦ "a_b" ¦ "<.]" ¦ "aab " ¦ "" ¦ newline$',
        "«subject» + «subject» ¦ «subject» + «subject» + «subject»",
    ),
    "regex": _kind(
        """index_regex («subject», "«search»") ¦ rindex_regex («subject», "«search»")
        replace_regex$ («subject», "«pattern»", "«piece»«piece»", «i» - 1)"""
    ),
    "name": _kind("a ¦ b ¦ c"),
    "small": _kind(
        "«cell» ¦ a ¦ b ¦ c ¦ k [1] ¦ '«name»' ¦ v# [«i»]",
        "«small» + «small» ¦ «small» - «small» ¦ («small») mod 4 ¦ «small» * 2",
    ),
    "if": _kind("«small» «compare» «small» ¦ «small» ¦ s$ «compare» t$"),
    "quoted": _kind(
        """'a' ¦ 'b:2' ¦ 'c:0' ¦ 'a:1%' ¦ 's$' ¦ 't$' ¦ 'u' ¦ 'k[1]' ¦ 'k["x"]' ¦ 'missing' ¦ it's
        'k['b']' ¦ 'pi' ¦ 'a''b' ¦ '' ¦ 'a ' ¦ 'twice.out' ¦ '.x' ¦ 'v#[1]'"""
    ),
    "statement": _kind(
        """«name» = «small» ¦ «name» += «small» ¦ «name» -= «cell» ¦ «name» *= 2 ¦ c /= «cell»
        inc «name» ¦ dec «name» ¦ s$ = «s» ¦ t$ += "«cell»" ¦ k [«i»] = «small» ¦ k [1] += 1
        v# [«i»] = «small» ¦ v# += «cell» ¦ v# = v# * 2 ¦ m## [«i», «i»] *= 2 ¦ w$# [«i»] = t$
        appendInfoLine: «small», " ", s$ ¦ appendInfo («small», ";") ¦ appendInfoLine: v#
        printline «quoted» «quoted» ¦ print «quoted», ¦ echo «quoted» ¦ t$ = "'a'-'b:1'"
        n'b' = «small» ¦ 'target$' = «small» ¦ a = a 'plus$' «cell» ¦ nocheck «name» + missing
        @twice: «small»¶c = twice.out ¦ @twice («small») ¦ call twice «small» ¦ @'routine$': b
        call show «cell» some 's$' text ¦ @show: «small», t$ ¦ @down: «i» ¦ # «quoted»
        a = «small» ; «quoted» ¦ b = «cell»¶... + 1 ¦ appendInfoLine: variableExists ("n2")
        c = evaluate ("a + «cell»") ¦ assert «if» or 1 ¦ goto finish a > 20""",
        """«statement»¶«statement» ¦ «statement»¶«statement»¶«statement»
        if «if»¶«statement»¶endif ¦ if «if»¶«statement»¶else¶«statement»¶endif
        if «if»¶«statement»¶elsif «if»¶«statement»¶elif «if»¶«statement»¶endif
        for i§ to «count» mod 5¶«statement»¶print 'i§'¶endfor¶c = i§
        for i§ from «cell» to min («small», 4)¶«statement»¶«fuel»¶endfor
        while «if»¶«statement»¶«fuel»¶endwhile ¦ repeat¶«statement»¶«fuel»¶until «if»
        goto l§ «if»¶«statement»¶label l§ ¦ label l§¶«statement»¶«fuel»¶goto l§ «if»
        for i§ to 3¶«statement»¶goto l§ «if»¶endfor¶label l§
        i§ = 1¶goto l§¶for i§ to 3¶«statement»¶label l§¶«statement»¶endfor
        goto l§ «if»¶if «if»¶«statement»¶label l§¶«statement»¶else¶«statement»¶endif""",
    ),
    "fuel": _kind("fuel -= 1¶goto finish fuel < 0"),
    "f": _kind(
        """self ¦ self ¦ row ¦ col ¦ «cell» ¦ «cell» ¦ ncol ¦ self [row - 1, col] ¦ self [col - 1]
        self [row, col + 1] ¦ self [row + 1, col - 1] ¦ self [«i», «i»] ¦ self [col, row] ¦ u
        object [other] ¦ object [other, col, row] ¦ Matrix_other [row, «i»] ¦ v# [1 + col mod 3]
        k [1] ¦ object (other, col / 2, row)""",
        """«f» + «f» ¦ «f» - «f» ¦ «f» * «f» ¦ («f») / («f») ¦ («f») ^ 2 ¦ -(«f») ¦ abs («f»)
        («f» «compare» «f») ¦ if «f» «compare» «f» then «f» else «f» fi ¦ (not «f») ¦ («f» or «f»)
        («f» and «f») ¦ min («f», «f») ¦ max («f», «f») ¦ imax («f», «f») ¦ sqrt («f»)
        round («f») ¦ («f») mod 3 ¦ («f») div 2 ¦ length (string$ (row * «cell»))
        hertzToBark («f») ¦ if «f» then «f» else «f» fi""",
    ),
    "formula": _kind(
        """«matrix»¶Formula: "«f»"¶«cells» ¦ «matrix»¶Formula... «f» + x * y¶«cells»
        «matrix»¶To TableOfReal¶Formula: "«f»"¶To Matrix¶«cells» ¦ m## ~ «f»¶appendInfoLine: m##
        r# = to# (5)¶r# ~ «f»¶appendInfoLine: r#
        «table»¶Formula: "«column»", ~ «t»¶«texts» ¦ «table»¶Formula: "«column»", ~ «t$»¶«texts»"""
    ),
    "table": _kind("""Create Table with column names: "t", «size», "p q"¶«fill»"""),
    "fill": _kind("""Formula: "p", ~ row / 2¶Formula: "q", ~ string$ (row mod 3) + "kg\""""),
    "column": _kind("p ¦ q"),
    "t": _kind(
        """self ¦ row ¦ self ["«column»"] ¦ self [row - 1, "p"] ¦ self [row + 1, 2] ¦ «cell»""",
        """«t» + «t» ¦ «t» / «t» ¦ length («t$») ¦ number («t$») ¦ index_regex («t$», "[1k]")
        if «t$» «compare» «t$» then «t» else «t» fi ¦ round («t»)""",
    ),
    "t$": _kind(
        """self$ ¦ self$ ["«column»"] ¦ self$ [row - 1, "q"] ¦ t$ ¦ "1kg" ¦ col$ [«i»]""",
        """«t$» + «t$» ¦ left$ («t$», «i») ¦ fixed$ («t», 1) ¦ if «t» > 1 then «t$» else «t$» fi
        replace_regex$ («t$», "\\d", "<&>", 0)""",
    ),
    "texts": _kind("""id = selected ()¶for i to object [id].nrow¶«print_row»¶endfor"""),
    "print_row": _kind('appendInfoLine: object$ [id, i, "p"], " ", object$ [id, i, "q"]'),
    "size": _kind("1 ¦ 2 ¦ 3 ¦ 5 ¦ 12 ¦ 20"),
    "matrix": _kind('Create simple Matrix: "m", «size», «size», "row * 2 - col"'),
    "cells": _kind("r## = Get all values¶appendInfoLine: r##"),
}
_HOLE = re.compile("«(.*?)»")

VARIABLES = """\
a = -2.5
b = 2
c = 0
u = undefined
k [1] = 4
k ["x"] = 0.25
s$ = "banana split"
t$ = "na"
v# = { 3, -1, 0.5 }
m## = { { 4, 1, 0 }, { -2, 5, 1 }, { 0.5, 1, 6 } }
w$# = { "pear", "", "na" }
"""
_PROGRAM = """\
fuel = 30
target$ = "c"
plus$ = "+"
routine$ = "twice"
«statement»
«statement»
label finish
appendInfoLine: a, " ", b, " ", c, " ", s$, " ", t$, " ", v#, " ", k [1], " ", w$#
procedure twice: .x
.out = 2 * .x
print «quoted»
endproc
procedure show .x .text$
printline '.x' '.text$'
endproc
procedure down (.x)
if .x > 0
@down: .x - 1
endif
print '.x'
endproc"""
_OTHER_MATRIX = 'other = Create simple Matrix: "other", 4, 3, "row + col / 4"\n'


def expand(template: str, random: Random, depth: int) -> str:
    """Fill the holes of a template. Each `§` in it becomes one number, to make names unique."""

    def fill(hole: re.Match[str]) -> str:
        leaves, branches = _KINDS[hole[1]]
        grows = branches and depth > 0 and random.random() < 0.7
        chosen = random.choice(branches if grows else leaves)
        return expand(chosen, random, depth - bool(branches))

    return _HOLE.sub(fill, template.replace("§", str(random.randrange(10**9))))


class Family(NamedTuple):
    make: Callable[[Random], str]
    tolerance: float = 0.0  # for numbers, relative or absolute; with 0 the texts must be equal


def _scripts(template: str, depth: int) -> Callable[[Random], str]:
    return lambda random: VARIABLES + expand(template, random, depth)


FAMILIES = {
    "arithmetic": Family(_scripts("appendInfoLine: «n»", 3)),
    "logic": Family(_scripts("appendInfoLine: «test»", 3)),
    "strings": Family(_scripts("appendInfoLine: «about_s»", 2)),
    "regex": Family(_scripts("appendInfoLine: «regex»", 3)),
    "special": Family(_scripts("appendInfoLine: «special»", 0), 1e-8),
    "tensors": Family(_scripts("appendInfoLine: «tensor»", 2), 1e-7),
    "programs": Family(_scripts(_PROGRAM, 3)),
    "formulas": Family(_scripts(_OTHER_MATRIX + "«formula»", 3), 1e-10),
}
