"""The host's page: members, tables and reports, for the server's owner alone."""
