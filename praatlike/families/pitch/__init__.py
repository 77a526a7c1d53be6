"""Pitch, intensity, harmonicity, pulses, the tiers and Manipulation."""
