"""Formants, LPC, spectra and cepstra."""
