"""Arrays in, arrays out: no objects, no printing, inputs untouched."""
