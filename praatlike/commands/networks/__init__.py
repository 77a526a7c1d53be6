"""Commands of feedforward nets, their patterns and their activations."""
