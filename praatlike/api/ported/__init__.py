"""What programs that were written for Parselmouth expect of the types, besides their commands.

`spellings` has the other names and defaults of commands. The other modules have classes whose
members `api/methods.py` puts on the types; they are never instantiated.
"""
