"""The built-in functions, a module per family. Modules load when a script first names one."""
