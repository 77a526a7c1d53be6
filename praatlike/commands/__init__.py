"""The commands, a module per type or topic. Modules load when a script first names one."""
