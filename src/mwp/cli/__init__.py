"""The `mwp` command. Each subcommand imports its heavy packages only when it runs."""
