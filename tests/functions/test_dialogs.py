import pytest

from praatlike import Interpreter, ScriptError
from praatlike.functions import _answers

DIALOG = """
beginPause: "Settings"
    comment: "Choose with care"
    positive: "Time step (s)", 0.01
    natural: "Count", "2 + 3"
    boolean: "Loud", 1
    sentence: "Speaker name", "Ada L"
    text: 3, "Notes", ""
    optionMenu: "Vowel", 2
        option: "a"
        option: "i"
    realvector: "Limits", "(whitespace-separated)", "1 2.5"
clicked = endPause: "Cancel", "OK", "Apply", 2, 1
"""
REPORT = 'writeInfo: clicked, time_step, count, loud, speaker_name$, vowel, vowel$, "|", limits#'
ENDLESS = """
repeat
    beginPause: "Trial " + string$ (randomInteger (1, 1e6))
    clicked = endPause: "Again", "Done", 1
until clicked = 2
"""


def test_a_dialog_takes_its_defaults(praat):
    assert praat.run(DIALOG + REPORT).output == "20.0151Ada L2i|1 2.5"


def test_given_answers_come_by_name(praat):
    result = praat.run(DIALOG + REPORT, Time_step=3, loud="no", vowel="a", clicked="Apply")
    assert result.output == "3350Ada L1a|1 2.5"


def test_the_cancel_button_sets_no_variables(praat):
    praat.run(DIALOG, clicked=1)
    assert praat.variables["clicked"] == 1
    assert "count" not in praat.variables


def test_the_host_is_asked_what_was_not_given(tmp_path):
    asked = []

    def ask(question):
        asked.append(question)
        return {"count": 9, "clicked": "Apply"}.get(question.name)

    output = Interpreter(tmp_path, ask=ask).run(DIALOG + REPORT, vowel="a").output

    assert output == "30.0191Ada L1a|1 2.5"
    assert "vowel" not in [question.name for question in asked]
    assert (asked[-1].title, asked[-1].options) == ("Settings", ("Cancel", "OK", "Apply"))


def test_an_answer_serves_repeats_of_its_dialog_in_one_run(praat):
    script = f"for i to 2\n{DIALOG}appendInfo: count\nendfor"
    assert praat.run(script, count=7).output == "77"
    assert praat.run(script).output == "55"


@pytest.mark.parametrize(
    ("script", "name"),
    [
        ('beginPause: "t"\nendPause: "Yes", "No", 0', "clicked"),
        ('beginPause: "t"\nreal: "Upper limit", ""\nendPause: "OK", 1', "upper_limit"),
        ('beginPause: "t"\nnatural: "N", 0\nendPause: "OK", 1', "n"),
        ('f$ = chooseReadFile$: "Open a table"', "open_a_table"),
    ],
)
def test_a_question_without_an_answer_says_how_to_give_one(praat, script, name):
    with pytest.raises(ScriptError, match=f'--set "{name}='):
        praat.run(script)
    praat.run(script, **{name: 1})


@pytest.mark.parametrize("answers", [{"count": 0}, {"vowel": "u"}, {"clicked": "Help"}])
def test_answers_are_checked(praat, answers):
    with pytest.raises(ScriptError, match="should be"):
        praat.run(DIALOG, **answers)


def test_a_field_needs_a_dialog(praat):
    with pytest.raises(ScriptError, match="beginPause"):
        praat.run('real: "x", 1')


def test_chosen_paths_start_from_the_working_folder(praat, tmp_path):
    (tmp_path / "sub").mkdir()
    (tmp_path / "sub" / "s.praat").write_text(
        'a$ = chooseReadFile$: "Table"\nb$ = chooseFolder$: "Results"\n'
        'c$ = chooseWriteFile$: "Save as", "out.txt"'
    )

    praat.run_file("sub/s.praat", table="in.csv", results="")

    chosen = [praat.variables[name] for name in ("a$", "b$", "c$")]
    assert chosen == [str(tmp_path / "in.csv"), "", str(tmp_path / "sub" / "out.txt")]


def test_an_endless_dialog_warns_and_then_stops(tmp_path, monkeypatch):
    monkeypatch.setattr(_answers, "MAX_REPEATS", 150)
    warnings = []
    praat = Interpreter(tmp_path, warn=warnings.append)

    with pytest.raises(ScriptError, match="Again, Done"):
        praat.run(ENDLESS)

    assert len(warnings) == 1
    praat.run(ENDLESS, clicked="Done")


def test_a_host_may_answer_a_dialog_any_number_of_times(tmp_path, monkeypatch):
    monkeypatch.setattr(_answers, "MAX_REPEATS", 5)
    replies = ["Done"] + ["Again"] * 20
    Interpreter(tmp_path, ask=lambda question: replies.pop()).run(ENDLESS)
    assert replies == []


@pytest.mark.parametrize("trusted", [False, True])
def test_asking_for_trust_does_not_grant_it(tmp_path, trusted):
    assert Interpreter(tmp_path, trusted).eval("askForTrust ()") == trusted
