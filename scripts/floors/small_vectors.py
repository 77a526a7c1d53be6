"""The same loop with as few numpy calls as it allows, and no checks."""

import numpy as np

weights, bias, columns = np.zeros((20, 30)), np.zeros(30), np.arange(20.0)
one, rate, target, width = map(np.array, (1.0, 0.001, 0.3, -0.2))
for step in range(1, 80001):
    distances = columns - step % 20
    inputs = np.exp(width * (distances * distances))
    error = target - one / (one + np.exp(-(bias + inputs.dot(weights))))
    bias += rate * error
    weights += rate * np.multiply.outer(inputs, error)
print(f"{bias.sum():.4f}")
