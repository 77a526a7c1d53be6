from sklearn.datasets import load_iris

from praatlike import data


def test_iris_is_that_of_scikit_learn():
    cells, species = data.iris()
    reference = load_iris()
    assert cells.tolist() == reference.data.tolist()
    assert species == [str(code + 1) for code in reference.target]
