"""Published data sets. README.md in this folder credits each."""
