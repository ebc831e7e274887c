"""The command line: each module adds its commands to the parser."""
