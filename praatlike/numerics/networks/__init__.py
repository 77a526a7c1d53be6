"""Feedforward nets: what they compute, and how they learn."""
