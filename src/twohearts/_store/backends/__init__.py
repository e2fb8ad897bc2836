"""The two kinds of database: opening, migrating, sharing and backing up."""
