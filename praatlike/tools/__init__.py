"""The command line, the REPL, the notebook and their kin. Only these print."""
