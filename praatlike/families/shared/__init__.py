"""Checks, fields and plots that the commands of several families use."""
