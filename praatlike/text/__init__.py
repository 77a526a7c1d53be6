"""Numbers as text, Praat's regular expressions and its backslash symbols."""
