"""The command line: a module for each command, importing the heavy parts only when run."""
