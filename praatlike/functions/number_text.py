"""Numbers as text, and back."""

from praatlike.runtime.functions import function
from praatlike.text.numbers import format_fixed, format_number, format_percent, parse_number

function("string$")(format_number)
function("number", clean=True)(parse_number)
function("fixed$")(format_fixed)
function("percent$")(format_percent)
