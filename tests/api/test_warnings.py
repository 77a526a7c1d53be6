import pytest

import praatlike


def test_a_warning_names_the_line_of_the_host():
    script = 'Create TableOfReal: "t", 1, 1\nSet row label (index): 9, "a"'
    table = praatlike.TableOfReal([[1.0]])

    with pytest.warns(praatlike.PraatWarning) as caught:
        praatlike.Interpreter().run(script)
        table.set_row_label_index(9, "a")

    assert [warning.filename for warning in caught] == [__file__] * 2
