"""The commands of TableOfReal, most of which its whole family inherits."""
